import { at } from '#engine/core/at'
import type { Bot, BotSetup, Temperament } from '#engine/core/bot'
import type { Seat } from '#engine/core/game'
import type { Pile } from '../cards'
import type { Bribe, Event, Move, Prompt, View } from '../schemas'
import { softmax } from './chance'
import { Ledger } from './ledger'
import { badge, inWarehouse, packPile, rankOf, type Packed, type Rank } from './packed'
import type { Outlook } from './worth'

const RIVALRY = {
  /** The lead, in $k, that makes a rival e times the threat: at the end, and more before it. */
  lead: 9.89,
  earlyLead: 4.76,
  grudge: 0.04,
}

/** All that a bot has to go on when it is asked. */
export interface Position {
  view: View
  prompt: Prompt
  seat: Seat
  hand: Packed
  warehouse: Pile
  ledger: Ledger
  outlook: Outlook
  temperament: Temperament
  /** What $1k for each seat costs this one. Leaders and old enemies count for more. */
  envy: number[]
}

export function positionOf(view: View, ledger: Ledger, temperament: Temperament): Position {
  const { prompt, seat, hand, warehouse } = view
  if (!prompt || seat === null || !hand || !warehouse) {
    throw new Error('This seat has not been asked')
  }
  const outlook = ledger.outlook(seat)
  const spite = RIVALRY.grudge * (1 + temperament.spite)
  const envy = threats(ledger, seat, outlook).map((threat, rival) => {
    const grudge = ledger.account(rival).grudge + (ledger.word.brokenBy(rival, seat) ? 2 : 0)
    return threat + spite * Math.min(3, grudge)
  })
  return { view, prompt, seat, hand: packPile(hand), warehouse, ledger, outlook, temperament, envy }
}

/** How much each rival stands between a seat and the win. */
export function threats(ledger: Ledger, seat: Seat, outlook: Outlook): number[] {
  const fortunes = ledger.accounts.map(({ hand, banked }, rival) =>
    rival === seat
      ? -Infinity
      : banked + 3 * hand.lieutenant + 4 * hand.captain + 5 * hand.inspector,
  )
  const blur = RIVALRY.lead + RIVALRY.earlyLead * outlook.patrol
  return softmax(fortunes, blur)
}

/** What rides on an inspection, for either side. */
export interface Stakes {
  rank: Rank
  /** What the thrown controller is worth in a hand. */
  badge: number
  /** What $1k for the other side costs this one. */
  envy: number
}

/** What an inspection brings the officer, against letting the convoy through. */
export function officerGain(seized: number, value: number, stakes: Stakes): number {
  const { rank, envy } = stakes
  const haul = value * (1 + envy) + inWarehouse(badge(rank)) - stakes.badge
  return seized * haul - (1 - seized) * stakes.badge * (1 + envy)
}

/** What an inspection brings the shipper, against being let through. */
export function shipperGain(seized: number, value: number, stakes: Stakes): number {
  const { rank, envy } = stakes
  const loss = value + envy * (value + inWarehouse(badge(rank)) - stakes.badge)
  return (1 - seized) * stakes.badge * (1 + envy) - seized * loss
}

/** The convoy on the road, once it has been stopped. */
export function stopOf({ view, envy, seat }: Position): Stop {
  const stop = view.convoy?.stop
  if (!view.convoy || !stop) throw new Error('No convoy has been stopped')
  const other = seat === view.turn ? stop.officer : view.turn
  const { officer, answers, offer, price } = stop
  const rank = rankOf(stop.controller)
  return {
    officer,
    rank,
    answers,
    offer,
    price,
    size: view.convoy.turned.length,
    envy: at(envy, other),
  }
}

interface Stop {
  officer: Seat
  rank: Rank
  answers: number
  offer: Bribe | null
  price: number | null
  size: number
  envy: number
}

export type Mind = {
  /** Hears each event before the ledger counts it. */
  observe?(event: Event): void
  choose(position: Position): Move
}

/** A bot that counts cards. Only a view says which deck is in play, so events wait for one. */
export function countingBot(
  { seat, seats, temperament }: BotSetup,
  mindOf: (ledger: Ledger) => Mind,
): Bot<View, Move, Event> {
  const heard: Event[] = []
  let ledger: Ledger | undefined
  let mind: Mind | undefined
  return {
    observe: (event) => void heard.push(event),
    decide(view) {
      ledger ??= new Ledger(seat, seats, view.lesson)
      mind ??= mindOf(ledger)
      for (const event of heard.splice(0)) {
        mind.observe?.(event)
        ledger.observe(event)
      }
      return mind.choose(positionOf(view, ledger, temperament))
    },
  }
}
