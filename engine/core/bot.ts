import type { BaseView, Seat, Typed } from './game'
import type { Random } from './random'

export const LEVELS = ['random', 'easy', 'normal', 'hard'] as const
export type Level = (typeof LEVELS)[number]

/** The moods of table talk. They follow public events only, so they give nothing away. */
export const CUES = ['greet', 'gloat', 'grumble', 'threaten', 'thank', 'grudge'] as const
export type Cue = (typeof CUES)[number]

/** Each from −1 to 1. They colour a bot's close calls, and never make it throw a game. */
export interface Temperament {
  /** Cautious to bold. */
  nerve: number
  /** Easily bought to dear. */
  greed: number
  /** Forgiving to vengeful. */
  spite: number
}

export const EVEN_TEMPER: Temperament = { nerve: 0, greed: 0, spite: 0 }

export interface BotSetup {
  seat: Seat
  seats: number
  random: Random
  temperament: Temperament
}

export interface Bot<View = BaseView, Move = Typed, Event = Typed> {
  /** Every event that the seat saw, in order, from the deal on, also when it sits down later. */
  observe?(event: Event): void
  /** Answers `view.prompt`. Called while the seat is awaited. */
  decide(view: View): Move
  /**
   * Answers or makes an offer under `view.standing`, or lets the moment go by. Called whenever the
   * seat has seen something new, and always before `decide`.
   */
  deal?(view: View): Move | undefined
}

// Declared as a method, so that any game's bots fit where the game is not known.
export type BotMaker<View = BaseView, Move = Typed, Event = Typed> = {
  make(setup: BotSetup): Bot<View, Move, Event>
}['make']
