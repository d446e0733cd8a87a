import type { BaseView, Seat, Typed } from './base-types'
import type { Random } from './random'

export const LEVELS = ['random', 'easy', 'normal', 'hard'] as const
export type Level = (typeof LEVELS)[number]

/** The moods of table talk. They follow public events only, so they give nothing away. */
export const CUES = ['greet', 'gloat', 'grumble', 'threaten', 'thank', 'grudge'] as const
export type Cue = (typeof CUES)[number]

export interface Remark {
  seat: Seat
  cue: Cue
  /** Whom it is aimed at. */
  about?: Seat
  /** What the event does for the speaker's opinion of them: 1 is a small favour, and −4 a betrayal. */
  regard?: number
}

/** Each from −1 to 1. They colour a bot's close calls, and never make it throw a game. */
export interface Temperament {
  /** Cautious to bold. */
  nerve: number
  /** Easily bought to dear. */
  greed: number
  /** Forgiving to vengeful. */
  spite: number
  /** True to its word, to treacherous: above 0 it breaks a promise when that pays. */
  treachery: number
}

export const EVEN_TEMPER: Temperament = { nerve: 0, greed: 0, spite: 0, treachery: 0 }

export interface BotSetup {
  seat: Seat
  seats: number
  random: Random
  temperament: Temperament
}

/** Why a bot made an offer or refused one. The page words it in the character's voice. */
export interface Explanation {
  /** One of the game's own codes. */
  reason: string
  /** A price or an offer, in the game's money. */
  sum?: number
  /** The one seat that hears it, when the move was private. Otherwise the table does. */
  to?: Seat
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
  /** Asked straight after it chose `move` from `view`. It must tell its hearers no secret. */
  explain?(move: Move, view: View): Explanation | undefined
}

// Declared as a method, so that any game's bots fit where the game is not known.
export type BotMaker<View = BaseView, Move = Typed, Event = Typed> = {
  make(setup: BotSetup): Bot<View, Move, Event>
}['make']
