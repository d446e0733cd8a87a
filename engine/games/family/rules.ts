import type { Rules, Seat } from '#engine/core/game'
import { chooseOrder } from './action'
import { assign, attack, liquidate } from './piece-moves'
import { playCards } from './income-phase'
import { audit, callVote, float, propose, vote } from './committee'
import { isDealMove, lapseOffers, playDealMove } from './deals'
import { askLastRound, withPeople } from './last-round'
import { isTurnStep, leastReadingTime, readingTime } from './pacing'
import { awaited, isAsked } from './prompt'
import { bribeOfficial, buyLieutenants, hire, hireMuscle, launder } from './purchases'
import { endTurn } from './round'
import type { Event, Move, Options, Turn, View } from './schemas'
import { fortunes, result } from './score'
import { setup } from './setup'
import { MOST_FLOATS } from './split'
import type { Refusal, State, Tell } from './state'
import { station } from './stationing'
import { view } from './view'

function play(state: State, seat: Seat, move: Move, tell: Tell): Refusal | undefined {
  if (seat >= state.cash.length) return 'notAsked'
  if (isDealMove(move)) return playDealMove(state, seat, move, tell)
  if (move.type === 'lastRound') return askLastRound(state, seat, move, tell)
  const refusal = isAsked(state, seat) ? answer(state, seat, move, tell) : 'notAsked'
  if (!refusal) lapseOffers(state, tell)
  return refusal
}

function answer(state: State, seat: Seat, move: Move, tell: Tell): Refusal | undefined {
  const { stage } = state
  switch (stage.name) {
    case 'station':
      if (move.type === 'station') return station(state, stage, move.area, tell)
      if (move.type === 'stopStationing') return station(state, stage, null, tell)
      break
    case 'propose':
      if (move.type === 'float') return float(state, stage, move.shares, tell)
      if (move.type === 'propose') return propose(state, stage, move, tell)
      break
    case 'callVote':
      if (move.type === 'callVote') return callVote(state, stage, move.order, tell)
      break
    case 'vote':
      if (move.type === 'vote' || move.type === 'abstain')
        return vote(state, stage, seat, move, tell)
      break
    case 'audit':
      if (move.type === 'sendAuditor' || move.type === 'holdAuditor')
        return audit(state, seat, move, tell)
      break
    case 'playCards':
      if (move.type === 'playCards') return playCards(state, stage, seat, move.cards, tell)
      break
    case 'chooseOrder':
      if (move.type === 'chooseOrder') return chooseOrder(state, move, tell)
      break
    case 'turn':
      return takeStep(state, stage, move, tell)
  }
  return 'notAsked'
}

function takeStep(state: State, turn: Turn, move: Move, tell: Tell): Refusal | undefined {
  switch (move.type) {
    case 'buyLieutenants':
      return buyLieutenants(state, turn, move.count, tell)
    case 'hireMuscle':
      return hireMuscle(state, turn, move.piece, tell)
    case 'hire':
      return hire(state, turn, move, tell)
    case 'bribeOfficial':
      return bribeOfficial(state, turn, tell)
    case 'launder':
      return launder(state, turn, move.sum, tell)
    case 'assign':
      return assign(state, turn, move.draft, tell)
    case 'attack':
      return attack(state, turn, move, tell)
    case 'liquidate':
      return liquidate(state, turn, move, tell)
    case 'endTurn':
      return endTurn(state, turn, tell)
    default:
      return 'notAsked'
  }
}

/**
 * F6, F7: each Split on show is talked over once, so one that is proposed as it was floated keeps
 * its id. The ids are unique because no seat chairs a meeting twice.
 */
function talk({ stage, round, meeting, cash }: View): number | undefined {
  if (!meeting?.split || stage === 'vote') return undefined
  const chairmanship = round * cash.length + meeting.chaired.length
  return chairmanship * (MOST_FLOATS + 1) + (meeting.floated ? meeting.floats : 0)
}

export const rules: Rules<State, Move, View, Event, Options> = {
  id: 'family',
  seats: { min: 3, max: 5 },
  setup,
  play,
  view,
  awaited,
  result,
  fortunes,
  readingTime,
  leastReadingTime,
  continuesScene: isTurnStep,
  isStanding: (move) => isDealMove(move) || move.type === 'lastRound',
  withPeople,
  talk,
}
