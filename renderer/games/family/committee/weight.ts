import { totalValue } from '#engine/games/family/cards'
import type { Weight } from '#engine/games/family/schemas'
import type { Say } from '../context'
import { placeName } from '../words'

/** As in "6 from the Boss + 12 from Italy − 3 for the kept card". */
export function weightSum(weight: Weight, say: Say): string {
  const part = (name: string, count: number, blanks = {}): string[] =>
    count > 0 ? [say(`vote.part.${name}`, { count, ...blanks }).replace(' ', '\u00a0')] : []
  const added = [
    ...part('boss', weight.boss),
    ...part('lieutenants', weight.lieutenants),
    ...weight.areas.flatMap(({ area, votes }) => part('area', votes, { area: placeName(area) })),
    ...part('officials', totalValue(weight.officials)),
    ...part('bought', weight.spent),
  ]
  return [added.join(' + '), ...part('kept', weight.kept)].join(' − ')
}
