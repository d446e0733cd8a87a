import { computed, onMounted, watch, type Ref } from 'vue'
import type { MapDraft } from './map/draft'
import { ON_THE_MAP } from './scenes/staging'
import type { Table } from './table'

type Part = Readonly<Ref<HTMLElement | null>>

/** A phone has room for the map or the panel, so whichever matters now is brought into view. */
export function followTheAction(
  board: Table['board'],
  draft: MapDraft,
  atlas: Part,
  desk: Part,
): void {
  const showsMap = computed(() => {
    const { view, scene } = board
    if (draft.active) return true
    if (view.awaited.some((seat) => seat === view.seat)) return false
    if (scene && ON_THE_MAP.includes(scene.event.type)) return true
    return !view.prompt && !view.meeting?.split
  })

  function follow(): void {
    const part = showsMap.value ? atlas.value : desk.value?.firstElementChild
    part?.scrollIntoView({ block: 'nearest' })
  }
  onMounted(follow)
  watch([showsMap, () => board.view.prompt?.id, () => draft.step], follow, { flush: 'post' })
}
