import { computed, ref, type WritableComputedRef } from 'vue'
import type { Range } from '#engine/games/family/schemas'

export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item]
}

/** A drafted sum that stays within its bounds when they change, as they do after a gift. */
export function useBounded(start: number, range: () => Range): WritableComputedRef<number> {
  const wanted = ref(start)
  return computed({
    get: () => Math.max(range().min, Math.min(range().max, wanted.value)),
    set: (sum) => (wanted.value = sum),
  })
}
