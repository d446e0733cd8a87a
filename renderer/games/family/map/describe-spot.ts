import {
  controller,
  HIRELINGS,
  isMuscle,
  MAP,
  piecesAt,
  PRICE,
  seatsIn,
  strengthOf,
} from '#engine/games/family/board'
import { suitOf } from '#engine/games/family/cards'
import { areaTakings } from '#engine/games/family/income'
import type { Threat } from '#engine/games/family/planning/exposure'
import type { View } from '#engine/games/family/schemas'
import { voteWeight } from '#engine/games/family/vote'
import type { Words } from '#renderer/table/contract'
import { cardName, money, named, pieceList, placeName, suitName, words } from '../words'
import type { Spot } from './spots'

export function describeThreat({ rival, needs }: Threat): Words {
  const who = named(rival)
  return needs === 0 ? words('map.outgunned', { who }) : words('map.exposed', { who, count: needs })
}

function unemployed({ pieces, hirelings }: View): Words[] {
  const muscle = pieces.filter((piece) => isMuscle(piece) && piece.owner === null)
  const idle = [...muscle.map(({ kind }) => kind), ...HIRELINGS.filter((job) => !hirelings[job])]
  const offers = [...new Set(idle)].map((kind) =>
    words('map.forHire', {
      piece: words(`piece.${kind}`),
      count: idle.filter((other) => other === kind).length,
      price: money(PRICE[kind as keyof typeof PRICE]),
      does: words(`does.${kind}`),
    }),
  )
  return [words('map.unemployed'), ...offers]
}

/** All that the map shows of one spot, in sentences. */
export function describeSpot(view: View, spot: Spot, threats: readonly Threat[]): Words[] {
  if (spot === 'unemployed') return unemployed(view)
  const { pieces } = view
  const families = seatsIn(pieces, spot).map((seat) => {
    const there = piecesAt(pieces, seat, spot)
    const family = { who: named(seat), pieces: pieceList(there.map(({ kind }) => kind)) }
    if (spot === 'committee')
      return words('map.present', { ...family, votes: voteWeight(view, seat).total })
    const takes = areaTakings(pieces, seat).find(({ area }) => area === spot)
    const income = money(takes ? takes.share + takes.remainder : 0)
    return words('map.family', { ...family, strength: strengthOf(there), income })
  })
  if (families.length === 0) families.push(words('map.empty'))
  if (spot === 'committee') return [words('map.committee'), ...families]

  const { income, votes, bases, borders } = MAP[spot]
  const cards = view.hand?.filter((card) => bases.some((base) => base === suitOf(card))) ?? []
  const holder = controller(pieces, spot)
  return [
    words('map.worth', { income: money(income), votes }),
    words(bases.length > 0 ? 'map.bases' : 'map.noBases', { bases: bases.map(suitName) }),
    ...(cards.length > 0 ? [words('map.yourCards', { cards: cards.map(cardName) })] : []),
    words('map.borders', { areas: borders.map(placeName) }),
    ...families,
    ...(holder === null ? [] : [words('map.controlled', { who: named(holder) })]),
    ...threats.filter(({ area }) => area === spot).map(describeThreat),
  ]
}
