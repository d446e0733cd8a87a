import { everySeat } from '#engine/core/game'
import { LEARNER } from '#engine/core/lesson'
import { drawLot, openStream, shuffle, type Seed } from '#engine/core/stream'
import {
  ALL_THE_MONEY,
  HOUSE_RULES,
  LIEUTENANTS,
  MUSCLE,
  type HouseRule,
  type PieceKind,
} from './board'
import { CARDS, isOfficial, sorted, SUITS, valueOf, without } from './cards'
import type { Options, Piece } from './schemas'
import type { State, Tell } from './state'

const STARTING_CASH = 15
const LESSON_ROUNDS = 2

function boxOfPieces(seats: number): Piece[] {
  const family: PieceKind[] = ['boss', ...Array<PieceKind>(LIEUTENANTS).fill('lieutenant')]
  return [
    ...everySeat(seats).flatMap((owner) => family.map((kind) => ({ kind, owner }))),
    ...MUSCLE.flatMap((kind) => [kind, kind]).map((kind) => ({ kind, owner: null })),
  ].map(({ kind, owner }, id) => ({ id, kind, owner, place: null }))
}

/** F1, F2, F3 */
export function setup(seats: number, options: Options, seed: Seed, tell: Tell): State {
  const stream = openStream(seed)
  const each = <Item>(make: () => Item): Item[] => everySeat(seats).map(make)
  const officials = shuffle(stream, CARDS.filter(isOfficial))
  const banners = shuffle(stream, [...SUITS, ...SUITS])
  const rackets = without(CARDS, officials)
  const highest = seats === 4 ? 2 : 3
  const low = shuffle(
    stream,
    rackets.filter((card) => valueOf(card) <= highest),
  )
  const hands = each(() => sorted(low.splice(seats === 3 ? -3 : -2)))
  const deck = shuffle(stream, without(rackets, hands.flat()))
  const named = options.chairman !== null && options.chairman < seats ? options.chairman : null
  const chairman = named ?? drawLot(stream, seats)
  const rounds = options.lesson ? LESSON_ROUNDS : options.rounds
  // The coach teaches the usual rules.
  const isOn = (rule: HouseRule): boolean => !options.lesson && !!options[rule]
  const houseRules = { noShelter: isOn('noShelter'), spentRackets: isOn('spentRackets') }

  hands.forEach((hand, seat) => tell({ type: 'dealt', seat, cards: [...hand] }, { only: [seat] }))
  tell({ type: 'began', chairman, rounds })
  for (const rule of HOUSE_RULES) if (houseRules[rule]) tell({ type: 'houseRule', rule })
  return {
    stream,
    lesson: options.lesson,
    houseRules,
    rounds,
    lastRound: { agreed: [], called: false },
    round: 0,
    chairman,
    banners: [],
    treasury: ALL_THE_MONEY - seats * STARTING_CASH,
    cash: each(() => STARTING_CASH),
    laundered: each(() => 0),
    pieces: boxOfPieces(seats),
    hirelings: { liquidator: null, auditor: null },
    sheltered: [],
    deals: [],
    records: each(() => ({ kept: 0, broken: 0 })),
    decks: { rackets: deck, officials, banners },
    discards: [],
    hands,
    killedIn: each(() => null),
    offers: [],
    offersBetween: each(() => each(() => 0)),
    giftsAndOffers: each(() => 0),
    promptId: 1,
    phases: 0,
    stage: { name: 'station', seat: chairman, stopped: [] },
  }
}

/** F3. Of several who came last together, the first in seat order takes the chair. A learner has it. */
export function carryOver(options: Options, places: (number | null)[]): Options {
  const played = places.filter((place) => place !== null)
  if (played.length === 0) return { ...options, chairman: options.lesson ? LEARNER : null }
  return { ...options, chairman: places.indexOf(Math.max(...played)) }
}
