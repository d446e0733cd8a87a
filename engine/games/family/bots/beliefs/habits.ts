import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import type { Random } from '#engine/core/random'
import type { Event, Vote } from '../../schemas'
import type { Player } from '../policy/style'

/** A rate that starts at what `normal` does, with the weight of `prior` occasions. */
class Rate {
  #sum: number
  #occasions: number

  constructor(
    readonly usual: number,
    prior: number,
  ) {
    this.#sum = usual * prior
    this.#occasions = prior
  }

  add(sum: number, occasions: number): void {
    this.#sum += sum
    this.#occasions += occasions
  }

  /** 1 is usual. */
  get ratio(): number {
    return this.#sum / this.#occasions / this.usual
  }
}

/** How a vote changes the odds that its voter looks no further than their own share. */
const AS_SHARE_SAYS = 1.15
const AGAINST_SHARE = 0.1

class Habit {
  /** Attacks a turn, $M a vote, and the part of its income that it launders. */
  readonly attacks = new Rate(1.3, 3)
  readonly spending = new Rate(0.4, 25)
  readonly laundering = new Rate(0.5, 100)
  simpleOdds = 0.25
}

const within = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(most, value))

/** What each rival's public moves say of the way that they play. */
export class Habits {
  readonly #habits: Habit[]
  #inSplit: Seat[] = []

  constructor(seats: number) {
    this.#habits = everySeat(seats).map(() => new Habit())
  }

  observe(event: Event): void {
    switch (event.type) {
      case 'turnBegan':
        return this.#of(event.seat).attacks.add(0, 1)
      case 'attacked':
        return this.#of(event.seat).attacks.add(1, 0)
      case 'income':
        if (!event.paid) return
        return event.takings.forEach(({ total }, seat) => this.#of(seat).laundering.add(0, total))
      case 'laundered':
        return this.#of(event.seat).laundering.add(event.sum, 0)
      case 'proposed':
        this.#inSplit = [event.chairman, ...event.split.shares.map(({ seat }) => seat)]
        return
      case 'voted':
        return this.#seeVote(event.vote)
    }
  }

  #of(seat: Seat): Habit {
    return at(this.#habits, seat)
  }

  #seeVote({ seat, side, weight }: Vote): void {
    const habit = this.#of(seat)
    habit.spending.add(weight?.spent ?? 0, 1)
    const simple = (side === 'for') === this.#inSplit.includes(seat)
    habit.simpleOdds *= simple ? AS_SHARE_SAYS : AGAINST_SHARE
  }

  /** One set of the habits that a rival may have. */
  draw(
    rival: Seat,
    random: Random,
  ): Pick<Player, 'aggression' | 'spendingRate' | 'hoarding' | 'simple'> {
    const { attacks, spending, laundering, simpleOdds } = this.#of(rival)
    // One who attacks less than half as often as usual may well leave everyone in peace.
    const isPeaceful = random() > 2 * attacks.ratio
    return {
      aggression: isPeaceful ? 0 : Math.min(2, attacks.ratio),
      spendingRate: within(0.1, spending.ratio, 3),
      hoarding: within(0, laundering.ratio ** -3 - 1, 8) * random(),
      simple: random() * (1 + simpleOdds) < simpleOdds,
    }
  }
}
