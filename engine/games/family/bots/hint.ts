import { at } from '#engine/core/at'
import { afterDraft } from '../assign'
import { MAP } from '../board'
import { isOfficial, suitOf, totalValue } from '../cards'
import { areaTakings, suggestedCards } from '../income'
import { launderingFee, launderingRange } from '../laundering'
import { viewAfter } from '../planning/dry-run'
import { dealsAtStake } from '../promises'
import type { Event, Move, MoveOf, Share, View } from '../schemas'
import { successor, voteWeight } from '../vote'
import type { Advice, Reason } from './advice'
import { chanceToPass } from './chance-to-pass'
import { choose } from './choose'
import { adviser } from './levels'
import { SeatKnowledge } from './knowledge'

export type { Advice, Reason } from './advice'

const VOTE_TRIALS = 100
/** Below this chance of passing, the hint says that the Split is likely to fail, and why it is advised. */
const LONG_SHOT = 0.3

/** The steps that say most about a turn, the most telling first. */
const TELLING: Move['type'][] = ['assign', 'attack', 'liquidate', 'launder']

/** What `hard` would do, and why. `events` are all that the asked seat has seen. */
export function hint(view: View, events: readonly Event[]): Advice {
  const context = adviser(view, events)
  const moves = choose(context, view)
  const steps = TELLING.map((type) => moves.findIndex((move) => move.type === type))
  const step = steps.find((index) => index >= 0) ?? 0
  const knowledge = new SeatKnowledge(context, moves.slice(0, step).reduce(viewAfter, view))
  return { moves, move: at(moves, 0), reason: reasonFor(knowledge, at(moves, step)) }
}

function reasonFor(knowledge: SeatKnowledge, move: Move): Reason {
  const { view, seat } = knowledge
  switch (move.type) {
    case 'station': {
      const { area } = move
      const racket = MAP[area].bases.find((base) => view.hand?.map(suitOf).includes(base))
      return racket ? { code: 'racketBase', area, racket } : { code: 'richArea', area }
    }
    case 'stopStationing':
      return { code: 'stayForVotes' }
    case 'propose': {
      const chance = chanceToPass(knowledge, move, VOTE_TRIALS)
      if (chance < LONG_SHOT) return { code: 'longShot' }
      return {
        code: 'bestSplit',
        value: ownShare(view, move.shares),
        chance: Math.round(100 * chance),
      }
    }
    case 'callVote':
      return { code: 'opponentsFirst' }
    case 'vote':
      return reasonToVote(view, seat, move)
    case 'abstain':
      return { code: 'stayOut' }
    case 'sendAuditor':
      return { code: 'audit', victim: move.victim, sum: at(view.cash, move.victim) }
    case 'holdAuditor':
      return { code: 'keepAuditor' }
    case 'playCards':
      return { code: reasonToPlay(view, move) }
    case 'chooseOrder':
      return { code: move.go === 'last' ? 'goLast' : 'goFirst' }
    case 'buyLieutenants':
      return { code: 'replaceLieutenants' }
    case 'hireMuscle':
    case 'bribeOfficial':
      return { code: move.type }
    case 'hire':
      return { code: move.hireling === 'auditor' ? 'hireAuditor' : 'hireLiquidator' }
    case 'launder':
      return reasonToLaunder(view, seat, move.sum)
    case 'assign':
      return reasonToAssign(view, seat, move)
    case 'attack':
      return { code: 'attack', area: move.area, rival: move.rival }
    case 'liquidate':
      return { code: 'liquidate', victim: move.victim }
    default:
      return { code: 'nothingMore' }
  }
}

/** The value of the cards that a Split gives the viewer. A Chairman also has the one that he keeps. */
function ownShare({ seat, meeting }: View, shares: readonly Share[]): number {
  const cardsOf = (own: boolean): number =>
    totalValue(shares.flatMap((share) => ((share.seat === seat) === own ? share.cards : [])))
  return meeting?.drawn ? totalValue(meeting.drawn) - cardsOf(false) : cardsOf(true)
}

function reasonToVote(
  view: View,
  seat: number,
  { side, spend, officials }: MoveOf<'vote'>,
): Reason {
  const { chaired = [], votes = [], split } = view.meeting ?? {}
  if (spend > 0) return { code: 'buyVotes', spend }
  if (dealsAtStake(view).length > 0) return { code: 'keepPromise' }
  if (side === 'against') {
    const own = { seat, side, weight: voteWeight(view, seat, officials) }
    const inLine = successor(view, { chaired, votes: [...votes, own] }) === seat
    return { code: inLine ? 'takeTheChair' : 'splitFeedsRivals' }
  }
  const value = ownShare(view, split?.shares ?? [])
  return value > 0 ? { code: 'splitPaysYou', value } : { code: 'lesserEvil' }
}

function reasonToPlay(
  view: View,
  { cards }: MoveOf<'playCards'>,
): 'nothingToPlay' | 'holdBack' | 'cashOfficials' | 'playSpentRackets' | 'playRackets' {
  if (view.prompt?.kind === 'playCards' && view.prompt.playable.length === 0) return 'nothingToPlay'
  if (suggestedCards(view).some((card) => !cards.includes(card))) return 'holdBack'
  if (cards.some(isOfficial)) return 'cashOfficials'
  return view.houseRules.spentRackets ? 'playSpentRackets' : 'playRackets'
}

function reasonToLaunder({ cash, hirelings }: View, seat: number, sum: number): Reason {
  if (sum === launderingRange(at(cash, seat)).max) return { code: 'launderAll', sum }
  const fee = launderingFee(sum, hirelings.auditor?.employer === seat)
  return { code: 'launder', sum, reserve: at(cash, seat) - sum - fee }
}

function reasonToAssign(view: View, seat: number, { draft }: MoveOf<'assign'>): Reason {
  if (view.prompt?.kind === 'turn' && view.prompt.assign === 'return')
    return { code: 'returnToMap' }
  const pieces = afterDraft(view.pieces, draft)
  const income = areaTakings(pieces, seat).reduce((sum, a) => sum + a.share + a.remainder, 0)
  return { code: 'deploy', income, votes: voteWeight({ ...view, pieces }, seat).total }
}
