import type { PartyPatch, PartyView } from './party-view'

function patched<Item>(
  items: Item[],
  keyOf: (item: Item) => number,
  changes: Record<string, Item | null> | undefined,
): Item[] {
  if (!changes) return items
  return items
    .filter((item) => !(keyOf(item) in changes))
    .concat(Object.values(changes).filter((item) => item !== null))
    .sort((a, b) => keyOf(a) - keyOf(b))
}

const EMPTY: PartyView = {
  people: [],
  tables: [],
  queue: [],
  mostTables: 1,
  ended: false,
  runner: null,
  election: null,
}

/** Applies a `party` frame. The first one after a `welcome` is applied to null. */
export function patchParty(party: PartyView | null, patch: PartyPatch): PartyView {
  const before = party ?? EMPTY
  return {
    ...before,
    ...patch.evening,
    people: patched(before.people, ({ id }) => id, patch.people),
    tables: patched(before.tables, ({ number }) => number, patch.tables),
  }
}
