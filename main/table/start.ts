import { newSeed } from '../ids'
import type { Holder } from '../saves/format'
import { newHeader } from '../saves/game-file'
import { History } from '../saves/history'
import { nightSoFar } from './night'
import { Play } from './play'
import type { Refused } from './refusal'
import type { Table } from './table'

/** The seats for the next game, with the last one counted. Whoever is back plays for themselves. */
function nextSeats(table: Table): Holder[] {
  const holders = table.play ? nightSoFar(table.play.history) : table.lobby
  return holders.map((holder, seat) => ({
    ...holder,
    bot: table.guestAt(seat)?.line ? null : holder.bot,
  }))
}

export function start(table: Table): Refused | undefined {
  const { game } = table
  if (table.stage === 'playing') return 'wrongStage'
  const seats = nextSeats(table)
  if (seats.length < game.seats.min) return 'tooFewPlayers'
  if (seats.length > game.seats.max) return 'tooManyPlayers'

  const places = seats.map(({ lastPlaces }) => lastPlaces[game.id] ?? null)
  const options = game.carryOver?.(table.options, places) ?? table.options
  const header = newHeader(game, { options, seed: newSeed() }, table.id, table.settings, seats)
  const history = new History(game, header)
  const last = table.play
  const saved = table.saving(() => {
    table.play = new Play(table, history, table.house.shelf.open(history))
  })
  if (!saved) return 'notSaved'

  last?.close()
  table.requests.clear()
  table.play?.bots.heard(0)
  table.publish()
  for (const guest of table.guests.present) table.play?.show(guest)
}

/** A game that was not finished stays saved. */
export function backToLobby(table: Table): Refused | undefined {
  if (!table.play) return 'wrongStage'
  table.lobby = nextSeats(table)
  table.play.close()
  table.play = undefined
  table.requests.clear()
}
