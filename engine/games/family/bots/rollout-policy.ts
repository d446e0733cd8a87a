import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import type { SeatMove } from '#engine/core/searchable'
import { AREAS } from '../board'
import { isOfficial, type Card } from '../cards'
import { isWorthSaving, playableCards } from '../income'
import type { Move, Turn } from '../schemas'
import type { MeetingStage, State } from '../state'
import { ballotChoice } from './learned/ballots'
import { budgetChoice } from './learned/budgets'
import { favourite } from './learned/choice'
import { proposalChoice } from './learned/proposals'
import { auditMove } from './policy/money'
import { COMMITTEE } from './policy/places'
import { movesOf, type Plan } from './policy/plan'
import { planStation, planTurn } from './policy/planner'
import { Position } from './policy/position'
import type { Player } from './policy/style'
import { VoteForecast } from './policy/voting'

/** F14. Officials vote for as long as they are held, so they are played only as the game closes. */
export function usualCards(state: State, seat: Seat): Card[] {
  const { round, rounds, houseRules } = state
  const closing = round >= rounds - 1 && round > 1
  return playableCards(state.pieces, seat, at(state.hands, seat)).filter((card) =>
    isOfficial(card)
      ? closing
      : !(houseRules.spentRackets && isWorthSaving({ ...state, seat }, card)),
  )
}

/** The plan, with the Auditor and the laundering as the mover's network has them, if it has one. */
export function budgeted(position: Position, turn: Turn, plan: Plan): Plan {
  const network = position.family(turn.seat).player.networks?.budgets
  return network ? favourite(network, budgetChoice(position, turn, plan)) : plan
}

/** Plays every seat of one state with no looking ahead. Each move must be played before the next. */
export class RolloutPolicy {
  #turn: { of: Turn; moves: Generator<Move, void> } | undefined
  #meeting: { round: number; deals: number; forecast: VoteForecast } | undefined

  constructor(readonly players: readonly Player[]) {}

  next(state: State): SeatMove<Move> {
    const { stage, chairman } = state
    switch (stage.name) {
      case 'station': {
        const position = new Position(state, this.players)
        const place = planStation(position, position.family(stage.seat))
        if (place === COMMITTEE) return { seat: stage.seat, move: { type: 'stopStationing' } }
        return { seat: stage.seat, move: { type: 'station', area: at(AREAS, place) } }
      }
      case 'propose': {
        const forecast = this.#forecast(state, stage)
        const network = at(this.players, chairman).networks?.proposals
        const split = network ? favourite(network, proposalChoice(forecast)) : forecast.bestSplit()
        return { seat: chairman, move: forecast.proposal(split) }
      }
      case 'callVote': {
        const order = this.#forecast(state, stage).votingOrder()
        return { seat: chairman, move: { type: 'callVote', order } }
      }
      case 'vote': {
        const seat = at(stage.order ?? [], stage.votes.length)
        const forecast = this.#forecast(state, stage)
        const network = at(this.players, seat).networks?.ballots
        const ballot = network
          ? favourite(network, ballotChoice(forecast, seat))
          : forecast.ballot(seat)
        return { seat, move: forecast.vote(seat, ballot) }
      }
      case 'audit': {
        const position = new Position(state, this.players)
        const seat = state.hirelings.auditor?.employer ?? chairman
        return { seat, move: auditMove(position, position.family(seat)) }
      }
      case 'playCards': {
        const seat = stage.choices.indexOf(null)
        return { seat, move: { type: 'playCards', cards: usualCards(state, seat) } }
      }
      case 'chooseOrder':
        return { seat: chairman, move: { type: 'chooseOrder', go: 'last' } }
      case 'turn':
        return { seat: stage.seat, move: this.#step(state, stage) }
      case 'over':
        throw new Error('The game is over')
    }
  }

  /** Only cash and promises change while a meeting votes, so the rest is added up once. */
  #forecast(state: State, meeting: MeetingStage): VoteForecast {
    const { round, deals } = state
    if (this.#meeting?.round !== round || this.#meeting.deals !== deals.length) {
      const forecast = new VoteForecast(new Position(state, this.players), meeting)
      this.#meeting = { round, deals: deals.length, forecast }
    }
    return this.#meeting.forecast.follow(meeting)
  }

  #step(state: State, turn: Turn): Move {
    if (this.#turn?.of !== turn) {
      const position = new Position(state, this.players)
      const plan = budgeted(position, turn, planTurn(position, turn))
      this.#turn = { of: turn, moves: movesOf(state, turn, plan) }
    }
    return this.#turn.moves.next().value as Move
  }
}
