import { at } from '#engine/core/at'
import { everySeat } from '#engine/core/game'
import { sample, type Random } from '#engine/core/random'
import { isOfficial, suitOf, without, type Card } from '../cards'
import { currentBanner } from '../income'
import type { Move, MoveOf, PromptOf } from '../schemas'
import type { MeetingStage, State } from '../state'
import { ballotChoice } from './learned/ballots'
import { ranked } from './learned/choice'
import { proposalChoice } from './learned/proposals'
import type { SeatKnowledge } from './knowledge'
import { has } from './policy/places'
import { RolloutPolicy, usualCards } from './rollout-policy'
import { Position } from './policy/position'
import { bestFirst } from './policy/splits'
import { VoteForecast } from './policy/voting'

/** In $M. With more than this, the treasury is unlikely to fall short of a round's bill. */
const LOW_TREASURY = 330

function orders({ voters }: PromptOf<'callVote'>, seat: number, random: Random): Move[] {
  const others = without(voters, [seat])
  return Array.from({ length: 2 * others.length }, () => ({
    type: 'callVote',
    order: [...sample(random, others), ...without(voters, others)],
  }))
}

function audits({ families }: Position, seat: number): Move[] {
  const { spares } = at(families, seat)
  const victims = everySeat(families.length).filter(
    (rival) => rival !== seat && at(families, rival).cash > 0 && !has(spares, rival),
  )
  const sendings = victims.map((victim): Move => ({ type: 'sendAuditor', victim }))
  return [{ type: 'holdAuditor' }, ...sendings]
}

/** F15, F17: fewer cards may keep the bonus triple, or the bill within the treasury. */
function cardChoices(state: State, seat: number): Move[] {
  const usual = usualCards(state, seat)
  const rackets = usual.filter((card) => !isOfficial(card))
  const bannered = bestFirst(rackets.filter((card) => suitOf(card) === currentBanner(state)))
  const choices: Card[][] = [usual]
  if (state.round < state.rounds) choices.push(rackets)
  for (const [kept, card] of bannered.entries()) {
    if (kept > 0) choices.push(without(usual, bannered.slice(kept)), without(usual, [card]))
  }
  if (state.treasury < LOW_TREASURY)
    choices.push(...usual.map((_, count) => bestFirst(usual).slice(0, count)))
  return choices.map((cards): MoveOf<'playCards'> => ({ type: 'playCards', cards }))
}

/** The answers worth comparing, to any prompt but a turn's. The first is the bot's rule of thumb. */
export function candidateAnswers(knowledge: SeatKnowledge, random: Random): Move[] {
  const { seat, view } = knowledge
  const { prompt } = view
  const state = knowledge.invent(random)
  const players = knowledge.players(random)
  const position = new Position(state, players)
  const meeting = state.stage as MeetingStage
  const { networks } = knowledge.context.manner

  function others(): Move[] {
    if (!networks) return []
    switch (prompt?.kind) {
      case 'propose': {
        const forecast = new VoteForecast(position, meeting).follow(meeting)
        const splits = ranked(networks.proposals, proposalChoice(forecast))
        return [forecast.bestSplit(), ...splits].map((split) => forecast.proposal(split))
      }
      case 'callVote':
        return orders(prompt, seat, random)
      case 'vote': {
        const forecast = new VoteForecast(position, meeting).follow(meeting)
        const ballots = ranked(networks.ballots, ballotChoice(forecast, seat))
        return [forecast.ballot(seat), ...ballots].map((ballot) => forecast.vote(seat, ballot))
      }
      case 'audit':
        return audits(position, seat)
      case 'chooseOrder':
        return [{ type: 'chooseOrder', go: 'first' }]
      default:
        return []
    }
  }

  const moves =
    prompt?.kind === 'playCards'
      ? cardChoices(state, seat)
      : [new RolloutPolicy(players).next(state).move, ...others()]
  return [...new Map(moves.map((move) => [JSON.stringify(move), move])).values()]
}
