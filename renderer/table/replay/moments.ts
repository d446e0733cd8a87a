import type { BaseView, Rules, Typed, Viewer } from '#engine/core/game'
import { Match } from '#engine/core/match'
import type { GameRecord } from '#engine/protocol/fields'
import type { GameScreens, Story } from '../contract'

/** The table after a move that the viewer heard of. */
export interface Moment {
  /** How many moves had been made, heard of or not. */
  moves: number
  view: BaseView
  /** How many of the events had happened by then. */
  told: number
  fortunes: number[]
}

export interface Reconstruction {
  events: Typed[]
  /** The same events with a note at each change of name, so that each is told under the right one. */
  log: Typed[]
  /** The first is the deal, and the last is the end. */
  moments: Moment[]
}

/** Plays a finished game through the rules again. Undefined if the rules will not have it. */
export function reconstruct(
  rules: Rules,
  record: GameRecord,
  viewer: Viewer,
): Reconstruction | undefined {
  const { deal, players, moves } = record
  const { min, max } = rules.seats
  if (deal.seats !== players.length || deal.seats < min || deal.seats > max) return undefined
  const reconstruction: Reconstruction = { events: [], log: [], moments: [] }

  function look(match: Match, since: number, moves: number): void {
    const { view, events } = match.report(viewer, since)
    const renamed = record.renamed?.filter((one) => one.moves === moves) ?? []
    reconstruction.log.push(
      ...events,
      ...renamed.map((one) => ({ type: 'note', note: 'tookSeat', ...one })),
    )
    if (events.length === 0 && reconstruction.moments.length > 0 && !view.result) return
    const told = reconstruction.events.push(...events)
    reconstruction.moments.push({ moves, view, told, fortunes: match.fortunes })
  }

  // A record from another host has not been through the game's schemas, so the rules may throw.
  try {
    const match = new Match(rules, deal)
    look(match, 0, 0)
    for (const [index, { seat, move }] of moves.entries()) {
      const { mark } = match
      if (match.play(seat, move) !== undefined) return undefined
      look(match, mark, index + 1)
    }
    return match.result && reconstruction
  } catch {
    return undefined
  }
}

const reconstructed = new WeakMap<GameRecord, Reconstruction | undefined>()

/** With all cards open. The result screen and the replay both want it, and it is slow to make. */
export function reconstructOpenly(rules: Rules, record: GameRecord): Reconstruction | undefined {
  if (!reconstructed.has(record)) reconstructed.set(record, reconstruct(rules, record, 'open'))
  return reconstructed.get(record)
}

/** The game's stories, each with the number of moves after which it has happened. */
export function storiesOf(
  screens: GameScreens,
  { events, moments }: Reconstruction,
): (Story & { moves: number })[] {
  return screens.stories(events).map((story) => {
    const index = events.indexOf(story.event)
    return { ...story, moves: moments.find(({ told }) => told > index)?.moves ?? 0 }
  })
}
