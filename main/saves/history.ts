import { at } from '#engine/core/at'
import type { Game, Seat } from '#engine/core/game'
import { Match } from '#engine/core/match'
import type { SeatMove } from '#engine/core/playout'
import { findGame } from '#engine/games/index'
import type { GameRecord } from '#engine/protocol/fields'
import type { Note } from '#engine/protocol/host-messages'
import { Problem } from '../problem'
import { damaged, formatSave, type Entry, type Header, type Holder } from './format'
import type { Save, Settings } from './format'

/** What a save's lines add up to. A live table and a resumed one both grow it entry by entry. */
export class History {
  readonly match: Match
  readonly holders: Holder[]
  readonly entries: Entry[] = []
  readonly #lastMoves: number[]
  readonly #renamed: NonNullable<GameRecord['renamed']> = []
  #moveCount = 0
  settings: Settings

  constructor(
    readonly game: Game,
    readonly header: Header,
  ) {
    const { seats, options, seed } = header
    this.match = new Match(game, { seats: seats.length, options, seed })
    this.holders = [...seats]
    this.#lastMoves = seats.map(() => 0)
    this.settings = header.settings
  }

  lastMove(seat: Seat): number {
    return at(this.#lastMoves, seat)
  }

  get moves(): SeatMove[] {
    return this.entries.flatMap((entry) =>
      'move' in entry ? [{ seat: entry.seat, move: entry.move }] : [],
    )
  }

  get text(): string {
    return formatSave(this.header, this.entries)
  }

  /** Holds the seed, so there is none until the game is over. */
  get record(): GameRecord | undefined {
    if (!this.match.result) return undefined
    const { options, seed } = this.header
    return {
      game: this.game.id,
      deal: { seats: this.holders.length, options, seed },
      players: this.holders.map(({ name, portrait }) => ({ name, portrait })),
      moves: this.moves.map(({ seat, move }) => ({ seat, move: { ...move } })),
      renamed: this.#renamed.length > 0 ? this.#renamed : undefined,
    }
  }

  /** Takes an entry in. A move must have been played on the match already. */
  add(entry: Entry): void {
    this.entries.push(entry)
    if ('move' in entry) {
      const { seat, id, note } = entry
      this.#moveCount++
      if (id !== undefined) this.#lastMoves[seat] = id
      if (note) this.#note({ type: 'note', note, seat, name: at(this.holders, seat).name })
    } else if ('settings' in entry) this.settings = entry.settings
    else if ('holder' in entry) {
      const { holder, ...note } = entry
      const names = { seat: entry.seat, was: at(this.holders, entry.seat).name, name: holder.name }
      this.#note({ type: 'note', ...note, ...names })
      if (names.was !== names.name) this.#renamed.push({ moves: this.#moveCount, ...names })
      this.holders[entry.seat] = holder
    } else this.#note({ type: 'note', note: entry.note })
  }

  #note(note: Note): void {
    this.match.tell(note)
  }
}

/** Plays a save through the rules, or says at which line it stops making sense. */
export function replaySave({ header, entries }: Save): History {
  const game = findGame(header.game)
  if (!game) {
    const message = `The save is of "${header.game}", a game that this Backroom does not have.`
    throw new Problem('unknownGame', message, header.game)
  }
  const seats = header.seats.length
  const options = game.schemas.options.safeParse(header.options).data
  if (!options) throw damaged(1, 'the game has no such options')
  if (seats < game.seats.min || seats > game.seats.max) {
    throw damaged(1, `the game is not for ${seats} players`)
  }

  const history = new History(game, { ...header, options: { ...options } })
  for (const { line, entry } of entries) {
    if ('seat' in entry && entry.seat >= seats) throw damaged(line, 'there is no such seat')
    if ('move' in entry) {
      const move = game.schemas.move.safeParse(entry.move).data
      if (!move) throw damaged(line, 'the game has no such move')
      if (entry.id !== undefined && entry.id !== history.lastMove(entry.seat) + 1) {
        throw damaged(line, 'a move is missing before it, or it stands twice')
      }
      const refusal = history.match.play(entry.seat, move)
      if (refusal) throw damaged(line, `the rules refuse its move (${refusal})`)
    }
    history.add(entry)
  }
  return history
}
