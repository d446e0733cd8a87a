import { at } from '#engine/core/at'
import { inventSeed, sample, type Random } from '#engine/core/random'
import { openStream } from '#engine/core/stream'
import { drawIndex } from '#engine/search/network'
import { CARDS, cardsOf, CONTROLLERS, pileOf, remove, shuffledCards, size } from '../cards'
import type { Card, Pile } from '../cards'
import type { Event } from '../schemas'
import type { Phase, State } from '../state'
import { takeKnown } from './estimates'
import { excess, type Position } from './position'
import { guessesAt, suspect } from './suspicion'

/** A face-down pile that is being filled. */
interface Place {
  cards: Pile
  size: number
  expected: Pile
  /** What it gets before any card is dealt by lot. */
  certain: Pile
}

/** A weight for what is possible but not expected. */
const REMOTE = 1e-4

function placeOf(size: number, expected: Pile, shown: readonly Card[] = []): Place {
  const certain = pileOf()
  for (const card of CARDS) certain[card] = Math.floor(expected[card] + REMOTE)
  return { cards: pileOf(shown), size, expected, certain }
}

/** A rival's convoy, drawn from what the table suspects and has turned over. */
function guessConvoy(position: Position, turned: readonly Card[], random: Random): Card[] {
  const guesses = guessesAt(position.view.convoy?.turned.length ?? 0)
  const chances = suspect(position).chances.map((chance, index) =>
    at(guesses, index).pile.legal >= turned.length ? chance : 0,
  )
  const { hand } = position.ledger.of(position.view.turn)
  const informants = CONTROLLERS.map(
    (card) => hand[card] * (card === 'lieutenant' ? 3 : 1) + REMOTE,
  )
  return at(guesses, drawIndex(random, chances)).cards.map((card) =>
    card === 'lieutenant' ? at(CONTROLLERS, drawIndex(random, informants)) : card,
  )
}

/** Deals all of `pool` into the places and a deck. `neverSeen` is what the deck can hold. */
function deal(
  pool: Pile,
  places: Place[],
  deckSize: number,
  neverSeen: Pile,
  random: Random,
): Card[] {
  const room = (place: Place): number => place.size - size(place.cards)
  function put(card: Card, place: Place): void {
    place.cards[card]++
    pool[card]--
  }
  function putCertain(card: Card): void {
    for (const place of places) {
      while (place.cards[card] < place.certain[card] && pool[card] > 0 && room(place) > 0) {
        put(card, place)
      }
    }
  }
  function putByLot(card: Card): void {
    const weights = places.map(
      (place) =>
        (excess(place.expected[card] - place.certain[card]) + REMOTE) *
        (room(place) / Math.max(1, place.size - size(place.certain))),
    )
    put(card, at(places, drawIndex(random, weights)))
  }

  // Captains and Inspectors are never in the deck, so they must find room first.
  for (const card of ['inspector', 'captain'] as const) {
    putCertain(card)
    while (pool[card] > 0) putByLot(card)
  }
  for (const card of ['lieutenant', 'illegal', 'legal'] as const) putCertain(card)
  const deck = Array.from({ length: deckSize }, () => {
    const weights = CARDS.map((card) => (pool[card] > 0 ? excess(neverSeen[card]) + REMOTE : 0))
    const card = at(CARDS, drawIndex(random, weights))
    pool[card]--
    neverSeen[card]--
    return card
  })
  for (const card of sample(random, cardsOf(pool))) putByLot(card)
  return sample(random, deck)
}

function phaseOf({ view }: Position, events: readonly Event[], faceDown: Card[]): Phase {
  const { phase: name, convoy: road } = view
  if (name === 'secondDraw') return { name, drewBlind: events.at(-1)?.type === 'drewBlind' }
  if (name === 'turn' || name === 'over') return { name }
  const turned = road?.turned ?? []
  const convoy = turned.map((card) => card ?? (faceDown.pop() as Card))
  if (name === 'checkpoint' || !road?.stop) {
    const choices = view.handSizes.map((_, seat) => (seat === view.turn ? 'wave' : null))
    return { name: 'checkpoint', convoy, choices }
  }
  return { name, convoy, faceUp: turned.map((card) => card !== null), ...road.stop }
}

/**
 * A state with every card of the box in it, and the unseen ones where the ledger expects them. At
 * a checkpoint nobody has answered yet.
 */
export function invent(position: Position, events: readonly Event[], random: Random): State {
  const { view, seat, hand, warehouse, ledger } = position
  const { seats } = ledger
  const { turned: lying = [], cards: ownConvoy, stop } = view.convoy ?? {}
  const turned = lying.filter((card) => card !== null)
  const guess = ownConvoy ?? (view.convoy ? guessConvoy(position, turned, random) : [])
  const convoy = placeOf(lying.length, pileOf(guess), ownConvoy ?? turned)

  const players = ledger.accounts.map((account, owner) => {
    const sizes = [at(view.handSizes, owner), at(view.warehouseSizes, owner)] as const
    const offered = owner === view.turn ? stop?.offer : null
    const shown = owner === seat ? { hand: cardsOf(hand), warehouse: cardsOf(warehouse) } : offered
    const expected = { ...account.hand }
    if (owner === view.turn) takeKnown(expected, guess)
    // What a player took from the display stays in the hand until they ship.
    const taken = cardsOf({ ...pileOf(), legal: account.newLegal, illegal: account.newIllegal })
    const onTheRoad = owner === view.turn && view.convoy !== null
    const held = placeOf(sizes[0], expected, shown?.hand ?? (onTheRoad ? [] : taken))
    held.certain.legal = Math.min(held.certain.legal, account.newLegal)
    held.certain.illegal = Math.min(held.certain.illegal, account.newIllegal)
    return { hand: held, warehouse: placeOf(sizes[1], account.warehouse, shown?.warehouse) }
  })
  const places = [convoy, ...players.map(({ hand }) => hand), ...players.map((p) => p.warehouse)]

  const pool = { ...shuffledCards(seats, view.lesson), captain: seats, inspector: seats }
  remove(
    pool,
    view.display.filter((card) => card !== null),
  )
  if (stop) pool[stop.controller]--
  for (const { cards } of places) remove(pool, cardsOf(cards))
  const neverSeen = { ...ledger.unseen }
  for (const event of events) {
    if (event.type === 'dealt') remove(neverSeen, event.cards)
    if (event.type === 'drewBlind' && event.card) neverSeen[event.card]--
  }
  const deck = deal(pool, places, view.deck, neverSeen, random)

  remove(convoy.cards, turned)
  return {
    stream: openStream(inventSeed(random)),
    lesson: view.lesson,
    deck,
    display: [...view.display],
    players: players.map(({ hand, warehouse }) => ({
      hand: hand.cards,
      warehouse: warehouse.cards,
    })),
    turn: view.turn,
    passes: view.passes,
    promptId: view.prompt?.id ?? 0,
    phase: phaseOf(position, events, sample(random, cardsOf(convoy.cards))),
  }
}
