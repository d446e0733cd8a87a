import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import { turnPrompt } from './action'
import { clockwise, isIn, spareLieutenants } from './board'
import { isOfficial } from './cards'
import { playableCards } from './income'
import type { Prompt } from './schemas'
import { MOST_FLOATS } from './split'
import type { State } from './state'

/** Whether this seat has the prompt. F14: it keeps it after choosing cards, to change its mind. */
export function isAsked({ stage, chairman, hirelings }: State, seat: Seat): boolean {
  switch (stage.name) {
    case 'station':
    case 'turn':
      return seat === stage.seat
    case 'propose':
    case 'callVote':
    case 'chooseOrder':
      return seat === chairman
    case 'vote':
      return seat === stage.order?.[stage.votes.length]
    case 'audit':
      return seat === hirelings.auditor?.employer
    case 'playCards':
      return true
    case 'over':
      return false
  }
}

export function awaited(state: State): Seat[] {
  const { stage } = state
  return everySeat(state.cash.length).filter((seat) =>
    stage.name === 'playCards' ? stage.choices[seat] === null : isAsked(state, seat),
  )
}

export function prompt(state: State, seat: Seat): Prompt | null {
  if (!isAsked(state, seat)) return null
  const { stage, pieces, cash, promptId: id } = state
  const hand = at(state.hands, seat)
  switch (stage.name) {
    case 'station':
      return { id, kind: 'station', left: spareLieutenants(pieces, seat).length }
    case 'propose':
      return { id, kind: 'propose', cards: [...stage.drawn], floats: MOST_FLOATS - stage.floats }
    case 'callVote': {
      // In the order that a Chairman usually wants: clockwise, and himself last.
      const voters = clockwise(seat + 1, cash.length).filter((voter) =>
        isIn(pieces, voter, 'committee'),
      )
      return { id, kind: 'callVote', voters }
    }
    case 'vote': {
      const spend = { min: 0, max: at(cash, seat) }
      return { id, kind: 'vote', officials: hand.filter(isOfficial), spend }
    }
    case 'audit':
      return {
        id,
        kind: 'audit',
        victims: everySeat(cash.length).filter((rival) => rival !== seat),
      }
    case 'playCards': {
      const chosen = stage.choices[seat]?.slice() ?? null
      return { id, kind: 'playCards', playable: playableCards(pieces, seat, hand), chosen }
    }
    case 'chooseOrder':
      return { id, kind: 'chooseOrder' }
    case 'turn':
      return turnPrompt(state, stage)
    case 'over':
      return null
  }
}
