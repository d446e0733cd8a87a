import type { Player, TableView } from '#engine/protocol/host-messages'

/** What is left to show of a finisher who has since given up the seat. */
const DEPARTED: Omit<Player, 'name' | 'portrait'> = {
  person: true,
  bot: null,
  away: false,
  device: null,
  ready: false,
  night: { games: 0, wins: 0, points: 0 },
  score: 0,
  slow: false,
  secondsLeft: null,
}

/** Who played the game on show. Once it is over, `table.players` is the next game's line-up. */
export function playersOfGame({ players, finishers }: TableView): Player[] {
  if (!finishers) return players
  return finishers.map((finisher, seat) =>
    players[seat]?.name === finisher.name ? players[seat] : { ...DEPARTED, ...finisher },
  )
}
