// Vue redraws a component when a prop is a new object, even if it says the same as the old one.
// These keep the old object wherever nothing has changed.
import { replaceEqualDeep } from '@tanstack/query-core'
import { computed, shallowReactive, toRaw, watch, type ComputedRef } from 'vue'

/** A computed of plain data, in which each part that is still equal keeps its identity. */
export function stableComputed<Data>(get: () => Data): ComputedRef<Data> {
  return computed((previous) => replaceEqualDeep(previous, get()))
}

/**
 * One object that follows `get`, key by key. A component that reads `view.cash` is then redrawn
 * when the cash changes, and not at every move. Watch its keys: the object itself never changes.
 */
export function usePatched<Data extends object>(get: () => Data): Data {
  const patched = shallowReactive({ ...get() })
  watch(get, (next) => Object.assign(patched, replaceEqualDeep(toRaw(patched), next)), {
    flush: 'sync',
  })
  return patched
}
