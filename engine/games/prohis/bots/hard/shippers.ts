import { HAND_LIMIT } from '../../cards'
import { CARGOES, cargoesIn, type Cargo } from '../cargo'
import { bonus } from '../drawing'
import { count, ILLEGAL, LEGAL, one, sizeOf, type Packed } from '../packed'
import { checkpointGain, deliveryGain, type Road } from '../shipping'
import { handWorth, type Outlook } from '../worth'

/** Shippers who weigh their options as we do, more or less sharply: their blur, in $k. */
const THINKERS = [
  { prior: 0.4, blur: 0.5 },
  { prior: 0.2, blur: 1.6 },
]

/** Shippers who go by habit: how much they like each convoy. */
const CREATURES: { prior: number; likes(cargo: Cargo): number }[] = [
  // Honest.
  { prior: 0.1, likes: (cargo) => (cargo.illegal > 0 ? 0.003 : 2) * 0.15 ** cargo.informants },
  // Smuggles whatever it has.
  { prior: 0.12, likes: (cargo) => 0.05 * 8 ** cargo.illegal * 0.05 ** cargo.informants },
  // Smuggles behind an informant.
  {
    prior: 0.06,
    likes: ({ illegal, informants }) => (informants === 1 ? 0.02 * 8 ** illegal : 0.02),
  },
  // Ships its goods as they come.
  { prior: 0.09, likes: (cargo) => 0.1 ** cargo.informants },
  // Might do anything.
  { prior: 0.03, likes: (cargo) => 3 ** (3 - cargo.size) },
]

export const SHIPPER_PRIORS = [...THINKERS, ...CREATURES].map(({ prior }) => prior)
export const SHIPPER_KINDS = SHIPPER_PRIORS.length

const LIKINGS = CREATURES.map(({ likes }) =>
  CARGOES.map((cargo) => likes(cargo) * 3 ** (cargo.size - 4)),
)

/** A turn as any shipper faces it, whatever the hand. */
export class Crossroads {
  readonly #checkpoint: number[]

  constructor(
    readonly road: Road,
    /** The outlook after two cards have been drawn. */
    readonly afterDrawing: Outlook,
    readonly mayPass: boolean,
  ) {
    this.#checkpoint = CARGOES.map(() => NaN)
  }

  /** Roughly what a hand gains by drawing or passing. */
  waitGain(hand: Packed): number {
    const room = Math.min(2, HAND_LIMIT - sizeOf(hand))
    const pass = this.mayPass ? 0 : -Infinity
    if (room === 0) return pass
    const drawn = hand + (room - 1) * one(LEGAL)
    const worth = Math.max(
      handWorth(drawn + one(LEGAL), this.afterDrawing) + bonus('legal', this.afterDrawing),
      handWorth(drawn + one(ILLEGAL), this.afterDrawing) + bonus('illegal', this.afterDrawing),
    )
    return Math.max(
      pass,
      worth + (room - 1) * bonus('legal', this.afterDrawing) - handWorth(hand, this.road.outlook),
    )
  }

  /**
   * Fills in the chance that each kind of shipper lays each of the hand's convoys, at
   * `option * SHIPPER_KINDS + kind`. The option after the last convoy is to lay none.
   */
  predict(hand: Packed, chances: Float64Array): void {
    const cargoes = cargoesIn(hand)
    const waiting = cargoes.length * SHIPPER_KINDS
    const wait = this.waitGain(hand)
    const restless = this.road.outlook.second < 0.5 && count(hand, ILLEGAL) > 0
    const patience = wait === -Infinity ? 0 : (restless ? 0.3 : 2) * 1.5 ** (6 - sizeOf(hand))
    for (let option = 0; option <= cargoes.length; option++) {
      const cargo = cargoes[option]
      const gain = cargo ? this.#shipGain(hand, cargo) : wait
      let place = option * SHIPPER_KINDS
      for (const { blur } of THINKERS) chances[place++] = Math.exp(gain / blur)
      for (const liking of LIKINGS) chances[place++] = cargo ? (liking[cargo.index] ?? 0) : patience
    }
    for (let kind = 0; kind < SHIPPER_KINDS; kind++) {
      let sum = 0
      for (let place = kind; place <= waiting + kind; place += SHIPPER_KINDS)
        sum += chances[place] ?? 0
      for (let place = kind; place <= waiting + kind; place += SHIPPER_KINDS) {
        chances[place] = (chances[place] ?? 0) / sum
      }
    }
  }

  #shipGain(hand: Packed, cargo: Cargo): number {
    let risk = this.#checkpoint[cargo.index] ?? NaN
    if (Number.isNaN(risk)) risk = this.#checkpoint[cargo.index] = checkpointGain(cargo, this.road)
    return deliveryGain(hand, cargo, this.road.outlook) + risk
  }
}
