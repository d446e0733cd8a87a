import { computed, shallowRef } from 'vue'
import type { Seat } from '#engine/core/game'
import type { Topic } from './topics'

/** The open deal form: for one rival or for all, and then what the deal is about. */
export const dealDraft = shallowRef<{ only?: Seat; topic?: Topic } | null>(null)

export const isDealOpen = computed(() => dealDraft.value !== null)

export function openDeal(only?: Seat): void {
  dealDraft.value = { only }
}

export function closeDeal(): void {
  dealDraft.value = null
}
