import { computed, ref, watch, type Ref } from 'vue'
import type { Draft } from './draft/store'
import { rivalTurnInScene } from './scenes/rival-turn'
import { ON_THE_MAP } from './scenes/staging'
import type { Board } from './context'

/**
 * Whether an upright phone shows the map, or gives its room to the panel. The decision at hand
 * settles it, and the player's own choice holds until that changes.
 */
export function useMapFocus(board: Board, draft: Draft): Ref<boolean> {
  const mapMatters = computed(() => {
    const { view, scene } = board
    if (draft.plan.isAttacking) return true
    if (draft.plan.preview) return draft.section === 'move'
    if (view.prompt?.kind === 'station') return true
    if (board.asHand) return false
    if (rivalTurnInScene(board)) return true
    if (view.awaited.some((seat) => seat === view.seat)) return false
    if (scene && ON_THE_MAP.includes(scene.event.type)) return true
    return !view.prompt && !view.meeting
  })
  const showsMap = ref(mapMatters.value)
  watch([mapMatters, () => board.view.prompt?.id, () => draft.section], () => {
    showsMap.value = mapMatters.value
  })
  return showsMap
}
