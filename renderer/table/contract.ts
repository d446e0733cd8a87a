import type { Component } from 'vue'
import type { Remark } from '#engine/core/bot'
import type { Portrait } from '#engine/core/cast'
import type { BaseView, Rules, Seat, Typed } from '#engine/core/game'
import type { LadderTable } from '#engine/core/ladder'
import type { Player } from '#engine/protocol/host-messages'

/**
 * Something to say: a key under the game's own messages, and what goes in its blanks. A blank can
 * be words itself, or a list that is joined as the language does. `count` picks the plural, or
 * else the only blank that is a number.
 */
export interface Words {
  key: string
  blanks?: Record<string, Blank>
}
export type Blank = string | number | Words | { seat: Seat } | Blank[]

/** The event that is on stage. The view has moved on already, so that input never waits. */
export interface Scene<View = BaseView, Event = Typed> {
  /** Rises with each scene, for use as a key. */
  id: number
  event: Event
  /** The view as it was before the move that caused the event. */
  before: View
  /** How long it stays, in milliseconds. */
  duration: number
  /** For a reveal on the television: how much of that passes before the result shows. */
  suspense?: number
}

/** A board draws the game from these, and emits `move` with what the player has confirmed, or `skip`. */
export interface BoardProps<View = BaseView, Event = Typed> {
  view: View
  /** Every event that this viewer has seen. */
  events: readonly Event[]
  players: readonly Player[]
  scene: Scene<View, Event> | null
  /** A move is on its way, the link is down, or this is a replay: drafts go on, confirming waits. */
  busy: boolean
  /** Tells this game from any other, for a draft that is stored across a reload. */
  matchId?: string
  /** A television shows the table, so draw only this player's cards and the question. */
  asHand?: boolean
  /** A finished game is being gone over, and nothing will be asked. */
  replay?: boolean
}

/** The television draws a game from these, in `rem` and with no text under 1rem. */
export interface StageProps<View = BaseView, Event = Typed> {
  /** A spectator's. It never runs ahead of a reveal. */
  view: View
  /** Those that the room has been shown. */
  events: readonly Event[]
  players: readonly Player[]
  scene: Scene<View, Event> | null
  /** False while the scene's result is still held back. */
  revealed: boolean
}

/** The finished game's sums for one seat. */
export interface ScoreSheetProps<View = BaseView> {
  view: View
  seat: Seat
}

export interface Story {
  title: Words
  words: Words
  /** Whose portraits go with it. */
  seats: Seat[]
  /** What it tells of, among the events that it was found in. */
  event: Typed
}

/** A line of the coach. `spotlight` names a `data-coach` element of the board. */
export interface Lesson {
  words: Words
  spotlight: string
}

/** What `hard` would do, and why, as one of its game's codes with any figures. */
export interface Hint {
  moves: Typed[]
  reason: { code: string }
}

/** A past decision's setting, in a few words. */
export interface Position {
  when: Words
  title: Words
  facts: Words[]
}

/** A game's part of the hint, and of the review after the game. */
export interface Adviser<View extends BaseView = BaseView> {
  /** A worker that calls `serveHints`. Only it loads the bots' code. */
  startWorker(): Worker
  /** A sentence for each step of a decision that begins at `view`. Unlike decisions read apart. */
  moves(moves: readonly Typed[], view: View): Words[]
  reason(reason: Hint['reason']): Words
  position(view: View): Position
  /** Whether the engine's game has the `search` that a review needs. */
  reviews: boolean
}

export type Sound = 'card' | 'coins' | 'stamp' | 'whistle' | 'gavel' | 'shot' | 'slide'

/** All that the shared screens know of a game. It is loaded when first needed. */
export interface GameScreens<View extends BaseView = BaseView, Event extends Typed = Typed> {
  rules: Rules
  /** Takes `BoardProps`. Fills the box that it is given, and scrolls within it if it must. */
  Board: Component
  /** The television's layout, which takes `StageProps`. No other device loads it. */
  loadStage(): Promise<{ default: Component }>
  /** Takes `ScoreSheetProps`. */
  ScoreSheet: Component
  /** The rules on one screen. No props. */
  Reference: Component
  /** The lobby's choices: `v-model` on the options, and `disabled`. */
  OptionsForm?: Component
  /** A score or a fortune, with its unit. */
  money(amount: number): string
  /** What the result's chart shows, if it is not simply the score so far. */
  fortune?: Words
  /** The event's sentence in the log, if it has one. `viewer` is null for a spectator. */
  describe(event: Event, viewer: Seat | null): Words | undefined
  /** What this viewer is asked, or else what the table waits for, without running ahead of `scene`. */
  status(view: View, scene?: Scene<View, Event> | null): Words
  sound(event: Event): Sound | undefined
  /**
   * Marks a reveal, which no phone shows before the television has: the milliseconds for which the
   * room is kept waiting first, if any. Undefined for any other event.
   */
  suspense(event: Event, before: View): number | undefined
  /** The event as the rest of the table saw it, for a player who keeps their cards face down. */
  conceal(event: Event): Event | undefined
  /** In a lesson: what to learn now. */
  coach(view: View, events: readonly Event[]): Lesson | undefined
  /** The introduction. Each slide has `intro.<slide>.title` and `.text`; the picture takes `slide`. */
  intro: { slides: readonly string[]; loadPicture(): Promise<{ default: Component }> }
  adviser: Adviser<View>
  /**
   * A bot's `Explanation` is worded by `talk.<reason>.<persona>`, and every other time by `talkAgain`
   * where that has it. The one blank is `sum`. A line that the board itself shows gets no bubble.
   */
  showsBotLine?(reason: string): boolean
  /** As in `Game`. The bots' feelings are worked out from these. */
  remarks?(event: Event): Remark[]
  /** As in `Game`. Each table has `ladder.<id>.name` and `.text`. */
  ladder?: readonly LadderTable[]
  /** The evening's stories, from a finished game's events with all cards open. */
  stories(events: readonly Event[]): Story[]
}

/** What the home screen and the lobby show of a game before its screens are loaded. */
export interface GameEntry {
  id: string
  title: string
  seats: { min: number; max: number }
  minutes: number
  /** The box lid: an SVG that fills its parent. No props. */
  Cover: Component
  load(): Promise<{ default: GameScreens }>
}

/** Enough to draw someone. */
export interface Appearance {
  name: string
  portrait: Portrait
}
