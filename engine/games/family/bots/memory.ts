import type { BotSetup, Temperament } from '#engine/core/bot'
import type { Seat } from '#engine/core/game'
import type { Event } from '../schemas'
import type { Style } from './model/style'
import { Relations } from './relations'
import { CardTracker } from './card-tracker'

/** What a bot knows beyond the view: its own style, and what it has seen happen. */
export class Memory {
  readonly seat: Seat
  readonly temperament: Temperament
  readonly style: Style
  readonly cardTracker: CardTracker
  readonly relations: Relations
  /** The round in which each seat's Boss was last killed. */
  readonly killedIn: number[] = []
  #round = 0

  /** It expects everyone to play by `usual`, and adjusts its own style by its `nerve`. */
  constructor(
    { seat, seats, temperament }: Omit<BotSetup, 'random'>,
    readonly usual: Style,
  ) {
    const boldness = 1 + 0.2 * temperament.nerve
    this.seat = seat
    this.temperament = temperament
    this.style = {
      ...usual,
      war: usual.war * boldness,
      liquidation: usual.liquidation * boldness,
      danger: usual.danger / boldness,
    }
    this.cardTracker = new CardTracker(seats)
    this.relations = new Relations(seat, seats)
  }

  observe(event: Event): void {
    this.cardTracker.observe(event)
    this.relations.observe(event)
    if (event.type === 'roundBegan') this.#round = event.round
    if (event.type === 'liquidated') this.killedIn[event.victim] = this.#round
  }

  /** A factor on the harm in a rival's success. It is above 1 after a broken promise. */
  grudge(rival: Seat): number {
    return 1 + Math.min(2, this.relations.betrayals(rival)) * (0.5 + 0.3 * this.temperament.spite)
  }
}
