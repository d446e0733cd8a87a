import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import type { Random } from '#engine/core/random'
import { PLACES } from '../board'
import { BANNERS_OF_A_COLOUR, isOfficial, RACKETS, totalValue, valueOf, type Card } from '../cards'
import { TRIPLE_BELOW, currentBanner } from '../income'
import { isAboutAnotherSplit } from '../promises'
import type { Deal, Meeting, Split, View } from '../schemas'
import { tallyOf } from '../vote'
import type { Memory } from './memory'
import { bit, countAt, NOBODY, NOWHERE, one, racketAt, racketsOf } from './model/encoding'
import { predictVotes, setSplit, splitOf, votingOrder } from './model/voting'
import { beginActions, weighVoters } from './model/rollout'
import { World, type Scenario } from './model/world'
import { estimateWinChances } from './model/worth'
import type { Guess } from './card-tracker'

const BANNERS = 10

const maskOf = (seats: readonly Seat[]): number => seats.reduce((mask, seat) => mask | bit(seat), 0)

/** A voting order as the model has it. */
const orderOf = (seats: readonly Seat[]): number =>
  seats.reduceRight((order, seat) => (order << 3) | seat, 0)

const handOf = (cards: readonly Card[]): number =>
  cards.reduce((sum, card) => sum + racketsOf(card), 0)

/** One world that fits the view. `random` picks the unseen cards, and who will keep a promise. */
export function worldFromView(view: View, memory: Memory, random: Random): World {
  const guess = memory.cardTracker.guess(view, random)
  const world = new World(view.cash.length, scenarioOf(view, guess))
  const { auditor, liquidator } = view.hirelings
  world.round = view.round
  world.rounds = view.rounds
  world.chairman = view.chairman
  world.treasury = view.treasury
  world.auditor = auditor?.employer ?? NOBODY
  world.auditorPrice = auditor?.price ?? 0
  world.liquidator = liquidator?.employer ?? NOBODY
  world.liquidatorPrice = liquidator?.price ?? 0
  world.racketsLeft = view.decks.rackets
  world.officialsLeft = guess.officials.length
  seatFamilies(world, view, memory, guess)
  for (const deal of view.deals) {
    if (isAboutAnotherSplit(deal, view.meeting?.split ?? null)) continue
    const binding =
      deal.promiser === memory.seat
        ? memory.relations.betrayals(deal.payer) === 0
        : random() < memory.relations.trust(view, deal.promiser)
    if (binding) applyPromise(world, deal)
  }
  setStage(world, view, guess)
  return world
}

/** From now on the promiser plays so as to keep the promise. */
export function applyPromise(world: World, { promiser, payer, promise }: Deal): void {
  const family = world.family(promiser)
  if (promise === 'name') family.names |= bit(payer)
  else if (promise === 'noAudit') family.spares |= bit(payer)
  else if (promise === 'peace') family.peace |= bit(payer)
  else family.promisedVote = promise === 'voteFor' ? 1 : -1
}

function scenarioOf(view: View, { hands, rackets, buried, officials }: Guess): Scenario {
  const held = hands.reduce((sum, hand) => sum + handOf(hand), 0)
  const bonus = (racket: number): number => (racketAt(held, racket) < TRIPLE_BELOW ? 2 : 1)
  const toCome = Math.max(1, BANNERS - view.banners.length)
  return {
    rackets: rackets.map(racketsOf),
    officials: officials.map(valueOf),
    buried,
    paysNow: RACKETS.map((suit, racket) => (suit === currentBanner(view) ? 1 + bonus(racket) : 1)),
    paysLater: RACKETS.map((suit, racket) => {
      const left = BANNERS_OF_A_COLOUR - view.banners.filter((seen) => seen === suit).length
      return view.round === 0 ? 1 : 1 + (bonus(racket) * left) / toCome
    }),
    round: view.round,
    houseRules: view.houseRules,
  }
}

function seatFamilies(world: World, view: View, memory: Memory, { hands }: Guess): void {
  for (const { kind, owner, place } of view.pieces) {
    if (owner === null) continue
    const family = world.family(owner)
    const where = place === null ? NOWHERE : PLACES.indexOf(place)
    if (kind === 'boss') family.boss = where
    else if (kind === 'lieutenant') family.lieutenants += one(where)
    else if (kind === 'blueMuscle') family.blues += one(where)
    else family.reds += one(where)
  }
  for (const family of world.families) {
    const { seat } = family
    family.style = seat === memory.seat ? memory.style : memory.usual
    family.cash = at(view.cash, seat)
    family.laundered = at(view.laundered, seat)
    family.rackets = handOf(at(hands, seat))
    family.officials = totalValue(at(hands, seat).filter(isOfficial))
    family.killedIn = memory.killedIn[seat] ?? 0
    family.sheltered = view.sheltered.includes(seat)
    family.grudge = memory.grudge(seat)
    // Muscle that has just been hired may stand alone, so it must not be dismissed yet.
    family.locate()
  }
}

function setStage(world: World, view: View, { drawn }: Guess): void {
  const { stage, meeting, turn } = view
  if (stage === 'station') {
    world.actor = at(view.awaited, 0)
    const unplaced = world.families.filter(({ lieutenants }) => countAt(lieutenants, NOWHERE) > 0)
    world.toAct = maskOf(unplaced.map(({ seat }) => seat))
  } else if (turn) {
    world.stage = 'turn'
    world.actor = turn.seat
    world.toAct = maskOf(turn.order.slice(turn.order.indexOf(turn.seat)))
  } else if (stage === 'chooseOrder') beginActions(world)
  else if (stage === 'playCards') world.stage = 'income'
  else world.stage = stage === 'callVote' ? 'vote' : stage
  estimateWinChances(world)
  if (!meeting || stage === 'audit') return
  ;[world.high = 0, world.middle = 0, world.low = 0] = drawn.map(racketsOf)
  world.chaired = maskOf(meeting.chaired)
  weighVoters(world)
  if (meeting.split) openVote(world, meeting, meeting.split, drawn)
}

function openVote(world: World, { order, votes }: Meeting, split: Split, drawn: Card[]): void {
  const [high = 0, middle = 0, low = world.chairman] = drawn.map(
    (card) => split.shares.find(({ cards }) => cards.includes(card))?.seat ?? world.chairman,
  )
  setSplit(world, splitOf(high, middle, low, split.kept))
  if (world.stage === 'propose') world.floated = world.split
  const tally = tallyOf(votes)
  world.lead = tally.for - tally.against
  for (const { seat, side, weight } of votes) {
    world.toAct &= ~bit(seat)
    if (side === 'against') world.noteOpponent(seat, weight?.total ?? 0)
  }
  predictVotes(world, world.family(world.chairman))
  world.order = order ? orderOf(order.slice(votes.length)) : votingOrder(world)
  world.actor = world.order & 7
}
