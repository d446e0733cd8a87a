import { computed, type ComputedRef } from 'vue'

/** A computed of plain data that keeps its value while it is equal, so that nothing is redrawn. */
export function steady<Data>(get: () => Data): ComputedRef<Data> {
  const json = computed(() => JSON.stringify(get()))
  return computed(() => JSON.parse(json.value) as Data)
}
