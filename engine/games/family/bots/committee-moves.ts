import { at } from '#engine/core/at'
import { totalValue } from '../cards'
import type { PromptOf, Share } from '../schemas'
import type { Advice, Reason } from './advice'
import type { Ballot, Position } from './strategy'
import { NOBODY } from './model/encoding'
import { predictVotes, chanceToPass, setSplit } from './model/voting'
import { bestFirst } from './card-tracker'

// The Committee's decisions, from the model's terms into moves with their reasons.

export function splitAdvice(
  { world, me }: Position,
  prompt: PromptOf<'propose'>,
  split: number,
): Advice {
  setSplit(world, split)
  predictVotes(world, me)
  const takers = [world.highTo, world.middleTo, world.lowTo]
  const drawn = bestFirst(prompt.cards)
  const shareOf = (seat: number): Share => ({
    seat,
    cards: drawn.filter((_, index) => takers[index] === seat),
  })
  const shares = [...new Set(takers.slice(0, drawn.length))]
    .filter((seat) => !world.kept || seat !== me.seat)
    .map(shareOf)
  const chance = Math.round(100 * chanceToPass(world, me))
  return {
    move: { type: 'propose', shares },
    reason: { code: 'bestSplit', value: totalValue(shareOf(me.seat).cards), chance },
  }
}

export function orderAdvice({ world }: Position, { voters }: PromptOf<'callVote'>): Advice {
  const order = voters.map((_, index) => (world.order >> (3 * index)) & 7)
  return { move: { type: 'callVote', order }, reason: { code: 'opponentsFirst' } }
}

export function voteAdvice(
  position: Position,
  { officials }: PromptOf<'vote'>,
  ballot: Ballot,
): Advice {
  const { side, spend } = ballot
  return {
    move: { type: 'vote', side: side > 0 ? 'for' : 'against', officials, spend },
    reason: reasonToVote(position, ballot),
  }
}

function reasonToVote({ view, world, me }: Position, { side, spend }: Ballot): Reason {
  if (spend > 0) return { code: 'buyVotes', spend }
  if (me.promisedVote !== 0) return { code: 'keepPromise' }
  if (side < 0) {
    const inLine = !view.meeting?.chaired.includes(me.seat) && me.weight > world.successorWeight
    return { code: inLine && me.ifFailed > 0 ? 'takeTheChair' : 'splitFeedsRivals' }
  }
  const given = view.meeting?.split?.shares.filter(({ seat }) => seat !== me.seat) ?? []
  const own = view.meeting?.split?.shares.find(({ seat }) => seat === me.seat)?.cards ?? []
  const drawn = view.meeting?.drawn
  const value = drawn
    ? totalValue(drawn) - totalValue(given.flatMap(({ cards }) => cards))
    : totalValue(own)
  return value > 0 ? { code: 'splitPaysYou', value } : { code: 'lesserEvil' }
}

export function auditAdvice({ view }: Position, victim: number): Advice {
  if (victim === NOBODY) return { move: { type: 'holdAuditor' }, reason: { code: 'keepAuditor' } }
  return {
    move: { type: 'sendAuditor', victim },
    reason: { code: 'audit', victim, sum: at(view.cash, victim) },
  }
}
