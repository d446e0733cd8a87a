import { HAND_LIMIT } from '../../cards'
import { CARGOES, cargoesIn, type Cargo } from '../cargo'
import { total } from '../chance'
import { bonus } from '../drawing'
import { count, ILLEGAL, LEGAL, one, sizeOf, type Packed } from '../packed'
import { checkpointGain, deliveredWorth, keptWorth, type Road } from '../shipping'
import { handWorth, type Outlook } from '../worth'

/** The priors of shippers who weigh their options as we do: sharply, and loosely. */
const THINKERS = [0.4, 0.2]
/** In $k: how close two options must be for a loose thinker. A sharp one needs a third of it. */
const BLUR = 1.6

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
  // Hides one or two illegal goods among legal ones.
  {
    prior: 0.08,
    likes: ({ illegal, informants }) =>
      (illegal === 1 || illegal === 2 ? 2 : 0.3) * 0.3 ** informants,
  },
  // Ships its goods as they come.
  { prior: 0.09, likes: (cargo) => 0.1 ** cargo.informants },
  // Might do anything.
  { prior: 0.03, likes: (cargo) => 3 ** (3 - cargo.size) },
]

export const SHIPPER_PRIORS = [...THINKERS, ...CREATURES.map(({ prior }) => prior)]
export const SHIPPER_KINDS = SHIPPER_PRIORS.length

/** In the last rounds anyone would rather ship an illegal good or a controller than keep it. */
const dumps = ({ illegal, informants }: Cargo): number =>
  (illegal > 0 ? 0.2 * 6 ** illegal : 0.5) * 1.5 ** informants

/** By cargo, then by kind of creature. All like a full convoy best. */
function likings(closing: boolean): Float64Array {
  const all = CARGOES.flatMap((cargo) =>
    CREATURES.map(
      ({ likes }) => (likes(cargo) + (closing ? dumps(cargo) : 0)) * 3 ** (cargo.size - 4),
    ),
  )
  return Float64Array.from(all)
}

const LIKINGS = { usual: likings(false), closing: likings(true) }

/** The chance that a shipper goes by habit, from the chance of each kind. */
export function byHabit(kinds: readonly number[]): number {
  return total(kinds.slice(THINKERS.length))
}

/** A turn as any shipper faces it, whatever the hand. */
export class Crossroads {
  /** By cargo, once it has been worked out. */
  readonly #checkpoint = new Float64Array(CARGOES.length).fill(NaN)

  constructor(
    readonly road: Road,
    /** The outlook after two cards have been drawn. */
    readonly afterDrawing: Outlook,
    readonly mayPass: boolean,
  ) {}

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
    const wait = this.waitGain(hand)
    const kept = keptWorth(hand, this.road.outlook)
    const restless = this.mayPass && count(hand, ILLEGAL) > 0
    const patience = wait === -Infinity ? 0 : (restless ? 0.3 : 2) * 1.5 ** (6 - sizeOf(hand))
    const likings = this.mayPass ? LIKINGS.closing : LIKINGS.usual
    let place = 0
    for (let option = 0; option < cargoes.length; option++) {
      const cargo = cargoes[option] as Cargo
      const loose = Math.exp((this.#shippedWorth(hand, cargo) - kept) / BLUR)
      chances[place++] = loose * loose * loose
      chances[place++] = loose
      for (let kind = 0; kind < CREATURES.length; kind++) {
        chances[place++] = likings[cargo.index * CREATURES.length + kind] ?? 0
      }
    }
    chances[place++] = Math.exp((3 * wait) / BLUR)
    chances[place++] = Math.exp(wait / BLUR)
    for (let kind = 0; kind < CREATURES.length; kind++) chances[place++] = patience
    normalise(chances, place)
  }

  #shippedWorth(hand: Packed, cargo: Cargo): number {
    let risk = this.#checkpoint[cargo.index] ?? NaN
    if (Number.isNaN(risk)) risk = this.#checkpoint[cargo.index] = checkpointGain(cargo, this.road)
    return deliveredWorth(hand, cargo, this.road.outlook) + risk
  }
}

/** Makes each kind's chances, up to `end`, add up to 1. */
function normalise(chances: Float64Array, end: number): void {
  for (let kind = 0; kind < SHIPPER_KINDS; kind++) {
    let sum = 0
    for (let place = kind; place < end; place += SHIPPER_KINDS) sum += chances[place] ?? 0
    const scale = 1 / sum
    for (let place = kind; place < end; place += SHIPPER_KINDS) {
      chances[place] = (chances[place] ?? 0) * scale
    }
  }
}
