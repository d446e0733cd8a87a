import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import type { BaseView, Typed } from '#engine/core/game'
import type { TableView } from '#engine/protocol/host-messages'
import { PACE_FACTOR } from '#engine/protocol/words'
import type { MatchView } from '../connection/guest'
import { useTableStore } from '../connection/table-store'
import { useChatTiming } from './chat/timing'
import type { GameScreens, Scene } from './contract'
import { useSceneQueue, type SceneQueue } from './scene-queue'
import { isNote } from './seats/notes'

/** How long the finale dwells on each player, at the relaxed pace. */
const FINALE_MS_A_PLAYER = 3400

export interface Playback extends Pick<SceneQueue, 'scene' | 'held' | 'skip'> {
  /** The view, or with a television the last one before a reveal that it has yet to finish. */
  view: ComputedRef<BaseView>
  /** The scene of the game's last event, which reveals the places one by one. */
  finale: ComputedRef<Scene | null>
  /** How many entries of the log have had their moment. */
  told: ComputedRef<number>
  /** A television shows this table. */
  staged: ComputedRef<boolean>
}

/**
 * Plays the game in progress as scenes. The television and the phones time them alike, so that a
 * phone can hold a result back until the room has seen it.
 */
export function usePlayback(
  props: { table: TableView; match: MatchView; screens: GameScreens },
  onCue?: (event: Typed) => void,
): Playback {
  const store = useTableStore()
  const staged = computed(() => store.staged)
  const pace = (): number => PACE_FACTOR[props.table.pace]
  /** The game's last event, and the view before its move, if this page saw it happen. */
  const ending = shallowRef<{ event: Typed | undefined; before: BaseView }>()

  function readingTime(entry: Typed): number {
    if (entry === ending.value?.event) return props.table.players.length * FINALE_MS_A_PLAYER
    return isNote(entry) ? 0 : props.screens.rules.readingTime(entry)
  }

  const { scene, untold, held, add, skip } = useSceneQueue({
    duration: (entry) => readingTime(entry) * pace(),
    suspense(entry, before) {
      const ms = staged.value && !isNote(entry) ? props.screens.suspense(entry, before) : undefined
      return ms && ms * pace()
    },
    // A television plays each event in full, and the bots wait for it.
    leastDuration(entry) {
      const least = staged.value ? undefined : props.screens.rules.leastReadingTime?.(entry)
      return least && least * pace()
    },
    continuesScene: (entry) => !staged.value && props.screens.rules.continuesScene?.(entry),
    onCue: (entry) => isNote(entry) || onCue?.(entry),
  })
  store.onStep(({ log, before, view }) => {
    if (view.result && !before.result)
      ending.value = { event: log.findLast((entry) => !isNote(entry)), before }
    add(log, before)
  })
  // What was missed while away is in the log, and is not acted out.
  watch(() => store.online, skip)

  const finale = computed(() =>
    scene.value && scene.value.event === ending.value?.event ? scene.value : null,
  )
  const told = computed(() => props.match.log.length - untold.value)
  useChatTiming().follow(() => {
    const revealed = props.match.log.length - (held.value?.entries ?? 0)
    const toldBut = (current: Scene | null): number =>
      Math.min(revealed, told.value - Number(current !== null))
    return { begun: toldBut(finale.value), ended: toldBut(scene.value) }
  })

  return {
    view: computed(() => {
      // The finished game's view has the places, which are the finale's to tell.
      const earlier = held.value ?? (scene.value && ending.value)
      return earlier ? { ...earlier.before, prompt: null } : props.match.view
    }),
    finale,
    told,
    staged,
    scene,
    held,
    skip() {
      skip()
      if (props.match.view.seat !== null) store.send({ type: 'skipped' })
    },
  }
}
