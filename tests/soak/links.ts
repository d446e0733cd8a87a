import assert from 'node:assert/strict'
import { between, pick } from '#engine/core/random'
import { auditAll, deal, isOver, until } from './play'
import { tablesFor, TrialHost } from './trial-host'

const CHANCE_A_MOVE = 0.1

/** Each strikes just as a move has been sent, or at a bystander while another's is on the way. */
const FAULTS = {
  dropped: ({ link }) => link.terminate(),

  /** Reads nothing for a while, and then either goes on or gives the socket up without a word. */
  stalled(player, random) {
    const { socket } = player.link
    const wake = random() < 0.5 ? () => socket.resume() : () => player.dial()
    socket.pause()
    setTimeout(wake, between(random, 0, 100))
  },

  /** A second socket for the seat, while the first is still open. */
  doubled: (player) => player.dial(),
}

export function links(game, count, random) {
  return TrialHost.run(async (trial) => {
    const figures = {
      dropped: 0,
      stalled: 0,
      doubled: 0,
      parties: 0,
      games: 0,
      moves: 0,
      resent: 0,
    }
    for (let left = count; left > 0; figures.parties++) {
      const tables = await trial.seatParty(game, random, tablesFor(figures.parties, random))
      const players = tables.flat()
      const struck = new Set()

      function strike(sender) {
        const victim = random() < 0.5 ? sender : pick(random, players)
        if (left === 0 || random() > CHANCE_A_MOVE || !victim.seated || victim.link.socket.isPaused)
          return
        const fault = pick(random, Object.keys(FAULTS))
        struck.add(victim.link)
        FAULTS[fault](victim, random)
        figures[fault]++
        left--
      }

      await deal(players)
      for (const player of players) player.on('sent', () => strike(player))
      await until(players, () => isOver(players))
      figures.games += tables.length
      figures.moves += auditAll(trial.host, tables)
      for (const { resent } of players) figures.resent += resent

      // An old socket's late close must not mark its player away.
      for (const { link } of players) struck.delete(link)
      for (const link of struck) link.terminate()
      for (const [first] of tables) {
        const before = first.table
        first.dial()
        await until(players, () => first.seated && first.table !== before)
        assert(!first.table.players.some(({ away }) => away), 'A player who is back is marked away')
      }
    }
    return figures
  })
}
