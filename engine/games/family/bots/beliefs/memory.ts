import type { Seat } from '#engine/core/game'
import type { Event } from '../../schemas'
import { CardTracker } from './card-tracker'
import { Habits } from './habits'
import { Relations } from './relations'

/** What one seat knows beyond its view, from the events that it has seen. */
export class Memory {
  readonly cardTracker: CardTracker
  readonly habits: Habits
  readonly relations: Relations
  /** The round in which each seat's Boss was killed, until his successor arrives. */
  readonly killedIn: (number | undefined)[] = []
  /** F4: who has stopped for good. */
  readonly stopped: Seat[] = []
  #round = 0

  constructor(
    readonly seat: Seat,
    seats: number,
  ) {
    this.cardTracker = new CardTracker(seats)
    this.habits = new Habits(seats)
    this.relations = new Relations(seat, seats)
  }

  observe(event: Event): void {
    this.cardTracker.observe(event)
    this.habits.observe(event)
    this.relations.observe(event)
    if (event.type === 'roundBegan') this.#round = event.round
    if (event.type === 'liquidated') this.killedIn[event.victim] = this.#round
    if (event.type === 'successorArrived') this.killedIn[event.seat] = undefined
    if (event.type === 'stoppedStationing') this.stopped.push(event.seat)
  }
}
