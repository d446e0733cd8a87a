import { inject, provide, shallowRef, watch, type InjectionKey, type ShallowRef } from 'vue'
import type { View } from '#engine/games/prohis/schemas'
import { standingChoice, type Draft } from './draft'

type DraftStore = ShallowRef<Draft | null>

const DRAFT: InjectionKey<DraftStore> = Symbol('draft')

/** One draft for the whole board, begun afresh at each question. Only its readers are redrawn. */
export function provideDraft(view: () => View): DraftStore {
  const draft: DraftStore = shallowRef(null)
  watch(
    [() => view().prompt?.id, () => JSON.stringify(standingChoice(view()))],
    () => (draft.value = standingChoice(view())),
    { immediate: true },
  )
  provide(DRAFT, draft)
  return draft
}

/** On the stage, where nothing is drafted, it stays empty. */
export function useDraft(): DraftStore {
  return inject(DRAFT, shallowRef(null))
}
