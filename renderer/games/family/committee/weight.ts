import { valueOf } from '#engine/games/family/cards'
import type { Weight } from '#engine/games/family/schemas'
import type { Say } from '../context'
import { placeName } from '../words'

/** As in "Boss 6 + Italy 12 − kept card 3". */
export function weightSum(weight: Weight, say: Say): string {
  const parts: [label: string, votes: number][] = [
    [say('piece.boss'), weight.boss],
    [say('vote.lieutenants'), weight.lieutenants],
    ...weight.areas.map(({ area, votes }): [string, number] => [say(placeName(area)), votes]),
    ...weight.officials.map((card): [string, number] => [say('suit.official'), valueOf(card)]),
    [say('vote.spent'), weight.spent],
  ]
  const added = parts.flatMap(([label, votes]) =>
    votes > 0 ? `${label} ${votes}`.replaceAll(' ', '\u00a0') : [],
  )
  return added.join(' + ') + (weight.kept > 0 ? ` − ${say('vote.kept')}\u00a0${weight.kept}` : '')
}
