import { at } from '#engine/core/at'
import type { Reason } from '#engine/games/family/bots/advice'
import { viewAfter } from '#engine/games/family/planning/dry-run'
import type { Event, Move, View } from '#engine/games/family/schemas'
import type { Blank, Words } from '#renderer/table/contract'
import { journeysOf, sharesOf } from '../narration/describe'
import { cardName, money, named, pieceList, placeName, suitName, words } from '../words'

const SUMS = ['sum', 'spend', 'reserve', 'income']
const SEATS = ['victim', 'rival']

function advise(move: Move, { pieces }: View): Words {
  const key = `advice.${move.type}`
  switch (move.type) {
    case 'station':
      return words(key, { area: placeName(move.area) })
    case 'propose':
      return words(key, { shares: sharesOf(move) })
    case 'callVote':
      return words(move.order.length > 1 ? key : 'advice.voteEmpty', {
        order: move.order.map(named),
      })
    case 'vote':
      return words(`${key}.${move.side}`)
    case 'sendAuditor':
    case 'liquidate':
      return words(key, { who: named(move.victim) })
    case 'playCards':
      return words(move.cards.length > 0 ? key : 'advice.playNothing', {
        cards: move.cards.map(cardName),
      })
    case 'chooseOrder':
      return words(`advice.go.${move.go}`)
    case 'buyLieutenants':
      return words(key, { pieces: words('some.lieutenant', { count: move.count }) })
    case 'hireMuscle':
      return words(key, { pieces: pieceList([at(pieces, move.piece).kind]) })
    case 'hire':
      return words(key, { pieces: words(`some.${move.hireling}`), sum: money(move.price) })
    case 'launder':
      return words(key, { sum: money(move.sum) })
    case 'assign': {
      const moves = move.draft.map(({ piece, to }) => {
        const { kind, place } = at(pieces, piece)
        return { piece, kind, from: place ?? to, to }
      })
      return words(moves.length > 0 ? key : 'advice.stay', { journeys: journeysOf(moves) })
    }
    case 'attack':
      return words(key, { who: named(move.rival), area: placeName(move.area) })
    default:
      return words(key)
  }
}

function explain(reason: Reason): Words {
  const blanks: Record<string, Blank> = {}
  for (const [name, figure] of Object.entries(reason)) {
    if (typeof figure !== 'number') continue
    blanks[name] = SUMS.includes(name)
      ? money(figure)
      : SEATS.includes(name)
        ? named(figure)
        : figure
  }
  if ('racket' in reason) blanks.racket = suitName(reason.racket)
  return words(`reason.${reason.code}`, blanks)
}

/** Each of these is followed by more of the same plan, so the hint goes on to the next step. */
const PLANNED: Move['type'][] = ['buyLieutenants', 'hireMuscle', 'hire', 'bribeOfficial', 'launder']

/** A plan's steps in one text, with all its Muscle in one sentence. */
function advisePlan(steps: readonly { move: Move; view: View }[]): Words {
  const muscle = steps.flatMap(({ move, view }) =>
    move.type === 'hireMuscle' ? [at(view.pieces, move.piece).kind] : [],
  )
  const firstHire = steps.find(({ move }) => move.type === 'hireMuscle')
  return steps
    .flatMap((step) => {
      if (step.move.type !== 'hireMuscle') return advise(step.move, step.view)
      return step === firstHire ? words('advice.hireMuscle', { pieces: pieceList(muscle) }) : []
    })
    .reduce((earlier, next) => words('advice.steps', { earlier, next }))
}

export async function hint(
  view: View,
  events: readonly Event[],
): Promise<{ advice: Words; reason: Words }> {
  const bot = await import('#engine/games/family/bots/hint')
  let last = { ...bot.hint(view, events), view }
  const steps = [last]
  while (PLANNED.includes(last.move.type)) {
    const after = viewAfter(last.view, last.move)
    const next = { ...bot.hint(after, events), view: after }
    if (next.move.type !== 'assign' && !PLANNED.includes(next.move.type)) break
    steps.push((last = next))
  }
  return { advice: advisePlan(steps), reason: explain(last.reason) }
}
