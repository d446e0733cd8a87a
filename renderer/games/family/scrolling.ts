import { useElementSize, useResizeObserver, useScroll } from '@vueuse/core'
import { computed, watch, type Ref } from 'vue'
import type { MapDraft } from './map/draft'
import { ON_THE_MAP } from './scenes/staging'
import type { Table } from './table'

const NEAR_THE_TOP = 40

type Part = Readonly<Ref<HTMLElement | null>>

/** An upright phone has room for the map or the panel, and scrolls between them. */
export interface Scroller {
  readonly isAtMap: boolean
  /** Where the confirm bar stays in reach, in the layouts whose panel may not fit. */
  readonly dock: HTMLElement | null
  flip(): void
}

/** Brings whichever matters now into view. `body` holds the map and then `desk`. */
export function useScroller(
  board: Table['board'],
  draft: MapDraft,
  body: Part,
  desk: Part,
  foot: Part,
): Scroller {
  const { arrivedState } = useScroll(body, { offset: { top: NEAR_THE_TOP } })
  const { width } = useElementSize(foot)

  const mapMatters = computed(() => {
    const { view, scene } = board
    if (draft.active) return true
    if (view.awaited.some((seat) => seat === view.seat)) return false
    if (scene && ON_THE_MAP.includes(scene.event.type)) return true
    return !view.prompt && !view.meeting?.split
  })

  function show(map: boolean): void {
    const panel = desk.value?.firstElementChild as HTMLElement | undefined
    const frames = [desk.value, body.value, body.value?.parentElement]
    const room = Math.min(...frames.map((frame) => frame?.clientHeight || Infinity))
    if (map && body.value?.clientHeight) body.value.firstElementChild?.scrollIntoView()
    // A step of a turn unfolds at the foot of the panel. Any other panel reads from its top.
    else if (draft.step || (panel?.offsetHeight ?? 0) < room) panel?.scrollIntoView(false)
    else panel?.scrollIntoView()
  }

  /** A tall phone may show the whole panel already, and then it goes on to the notes beneath. */
  function flip(): void {
    const bottomOf = (part?: Element | null): number => part?.getBoundingClientRect().bottom ?? 0
    const panel = desk.value?.firstElementChild
    const isInSight = bottomOf(panel) < bottomOf(body.value) + NEAR_THE_TOP
    if (arrivedState.top && isInSight) panel?.scrollIntoView()
    else show(!arrivedState.top)
  }

  const follow = (): void => show(mapMatters.value)
  useResizeObserver([body, () => body.value?.firstElementChild as HTMLElement], follow)
  watch([mapMatters, () => board.view.prompt?.id, () => draft.step, () => draft.front], follow, {
    flush: 'post',
  })
  return {
    get isAtMap() {
      return arrivedState.top
    },
    get dock() {
      return width.value > 0 ? foot.value : null
    },
    flip,
  }
}
