import { at } from '#engine/core/at'

/** How many of `count` people each table gets: the same number, give or take one, up to its size. */
function evenShares(count: number, sizes: readonly number[]): number[] {
  const shares = sizes.map(() => 0)
  let left = count
  for (let round = 1; round <= Math.max(...sizes); round++) {
    for (const [table, size] of sizes.entries()) {
      if (round <= size && left-- > 0) shares[table] = round
    }
  }
  return shares
}

/**
 * Splits people into even tables of at most these sizes, keeping their order, so the first table
 * gets the first people. A group stays together, and is left out if no table has room for it.
 */
export function splitEvenly<One>(groups: readonly One[][], sizes: readonly number[]): One[][] {
  const everyone = groups.flat()
  const shares = evenShares(everyone.length, sizes)
  const tableByRank = shares.flatMap((share, table) => Array<number>(share).fill(table))
  const tables = sizes.map((): One[] => [])
  const shortfall = (table: number): number => at(shares, table) - at(tables, table).length

  // The largest groups go first, while there is still room for them. Singles then fill the gaps.
  for (const group of [...groups].sort((a, b) => b.length - a.length)) {
    const fitting = [...sizes.keys()].filter(
      (table) => at(tables, table).length + group.length <= at(sizes, table),
    )
    const even = fitting.filter((table) => shortfall(table) >= group.length)
    const ranked = group.length > 1 ? tableByRank[everyone.indexOf(at(group, 0))] : undefined
    const table =
      even.find((one) => one === ranked) ??
      even[0] ??
      fitting.sort((a, b) => shortfall(b) - shortfall(a))[0]
    if (table !== undefined) at(tables, table).push(...group)
  }
  return tables
}
