import { at } from '#engine/core/at'
import { everySeat } from '#engine/core/game'
import { inventSeed, sample, type Random } from '#engine/core/random'
import { openStream } from '#engine/core/stream'
import { spareLieutenants } from '../../board'
import { SUITS, type Card } from '../../cards'
import { GIFTS_AND_OFFERS_A_PHASE } from '../../deals'
import type { Meeting, Turn, View } from '../../schemas'
import type { Stage, State } from '../../state'
import { usualCards } from '../rollout-policy'
import type { Memory } from './memory'

function copyOfStage(stage: Stage): Stage {
  if (stage.name === 'turn') return { ...stage, attacked: [...stage.attacked] }
  if (stage.name === 'playCards') return { ...stage, choices: [...stage.choices] }
  if (stage.name === 'station') return { ...stage, stopped: [...stage.stopped] }
  if (!('votes' in stage)) return { ...stage }
  return { ...stage, drawn: [...stage.drawn], chaired: [...stage.chaired], votes: [...stage.votes] }
}

/** It shares each offer, deal, vote and Split with the original, as the rules never change one. */
export function copy(state: State): State {
  const { decks } = state
  return {
    ...state,
    stream: { ...state.stream },
    lastRound: { ...state.lastRound },
    banners: [...state.banners],
    cash: [...state.cash],
    laundered: [...state.laundered],
    pieces: state.pieces.map(({ id, kind, owner, place }) => ({ id, kind, owner, place })),
    hirelings: { ...state.hirelings },
    sheltered: [...state.sheltered],
    deals: [...state.deals],
    records: state.records.map(({ kept, broken }) => ({ kept, broken })),
    decks: {
      rackets: [...decks.rackets],
      officials: [...decks.officials],
      banners: [...decks.banners],
    },
    discards: [...state.discards],
    hands: state.hands.map((hand) => [...hand]),
    killedIn: [...state.killedIn],
    offers: [...state.offers],
    offersBetween: state.offersBetween.map((counts) => [...counts]),
    giftsAndOffers: [...state.giftsAndOffers],
    stage: copyOfStage(state.stage),
  }
}

function stageOf(view: View, { stopped }: Memory, drawn: Card[]): Stage {
  const { stage: name, pieces, cash } = view
  switch (name) {
    case 'station': {
      const isDone = (seat: number): boolean =>
        stopped.includes(seat) || spareLieutenants(pieces, seat).length === 0
      return { name, seat: at(view.awaited, 0), stopped: everySeat(cash.length).filter(isDone) }
    }
    case 'playCards':
      return { name, choices: cash.map(() => null) }
    case 'turn':
      return { name, ...(view.turn as Turn) }
    case 'chooseOrder':
    case 'over':
      return { name }
    default: {
      const { chaired, split, floats, floated, order, votes } = view.meeting as Meeting
      return { name, drawn, chaired, split, floats, floated, order, votes }
    }
  }
}

/** A state that shows the seat this view. */
export function invent(view: View, memory: Memory, random: Random): State {
  const { hands, drawn, rackets, officials } = memory.cardTracker.guess(view, random)
  const seats = everySeat(view.cash.length)
  const faceDown = [...SUITS, ...SUITS]
  for (const banner of view.banners) faceDown.splice(faceDown.indexOf(banner), 1)
  const made = GIFTS_AND_OFFERS_A_PHASE - (view.standing?.left ?? 0)
  const state: State = {
    stream: openStream(inventSeed(random)),
    lesson: view.lesson,
    houseRules: view.houseRules,
    rounds: view.rounds,
    lastRound: view.lastRound,
    round: view.round,
    chairman: view.chairman,
    banners: view.banners,
    treasury: view.treasury,
    cash: view.cash,
    laundered: view.laundered,
    pieces: view.pieces,
    hirelings: view.hirelings,
    sheltered: view.sheltered,
    deals: view.deals,
    records: view.records,
    decks: { rackets, officials, banners: sample(random, faceDown) },
    discards: view.decks.discards,
    hands,
    killedIn: seats.map((seat) => memory.killedIn[seat] ?? null),
    offers: view.offers,
    offersBetween: seats.map(() => seats.map(() => 0)),
    giftsAndOffers: seats.map((seat) => (seat === view.seat ? made : 0)),
    promptId: view.prompt?.id ?? 0,
    phases: view.standing?.id ?? 0,
    stage: stageOf(view, memory, drawn),
  }
  if (state.stage.name === 'playCards' && view.prompt?.kind === 'playCards') {
    const { chosen } = view.prompt
    state.stage.choices = seats.map((seat) => {
      if (seat === view.seat) return chosen
      return view.awaited.includes(seat) ? null : usualCards(state, seat)
    })
  }
  return copy(state)
}
