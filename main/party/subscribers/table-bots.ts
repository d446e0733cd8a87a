import { at } from '#engine/core/at'
import { AutomaticMoves } from '../../table/bots/automatic-moves'
import type { BotTable } from '../../table/bots/bot-table'
import { Bots } from '../../table/bots/bots'
import type { LiveMatch } from '../../table/match/live-match'
import { sendLine } from '../commands/chat'
import { playMove } from '../commands/play'
import type { Change, Party, Subscriber } from '../party'
import { isAttended } from '../rights'
import { tableOf } from '../state'

/** Gives each match its bots, and wakes them whenever something happens at their table. */
export class TableBots implements Subscriber {
  readonly #tables = new Map<number, { match: LiveMatch; bots: Bots; automatic: AutomaticMoves }>()

  constructor(readonly party: Party) {}

  onChange({ touched, step, signals }: Change): void {
    if (touched === 'party') {
      this.#followMatches()
      for (const { bots } of this.#tables.values()) bots.wake()
    } else {
      const table = step?.table ?? touched
      if (table !== undefined) this.#tables.get(table)?.bots.wake()
    }
    for (const signal of signals) {
      if (signal.type === 'skipped') this.#tables.get(signal.table)?.bots.skipScenes(signal.seat)
      if (signal.type === 'moveFor')
        void this.#tables.get(signal.table)?.automatic.decide(signal.seat)
      if (signal.type === 'chat') this.#tables.get(signal.table)?.bots.hear(signal.line)
    }
  }

  stop(): void {
    for (const number of this.#tables.keys()) this.#stopTable(number)
  }

  #stopTable(number: number): void {
    this.#tables.get(number)?.bots.stop()
    this.#tables.get(number)?.automatic.stop()
    this.#tables.delete(number)
  }

  #followMatches(): void {
    const { matches } = this.party
    for (const [number, { match }] of this.#tables)
      if (matches.get(number) !== match) this.#stopTable(number)
    for (const [number, match] of matches) {
      if (this.#tables.has(number)) continue
      const table = botTable(this.party, number, match)
      this.#tables.set(number, {
        match,
        bots: new Bots(table),
        automatic: new AutomaticMoves(table),
      })
    }
  }
}

function botTable(party: Party, number: number, match: LiveMatch): BotTable {
  const { workers, clock, log, newSeed } = party.services
  return {
    match,
    worker: workers.forTable(number),
    clock,
    log,
    newSeed,
    pace: () => match.history.settings.pace,
    isAttended(seat) {
      const table = party.state.tables[number]
      return !!table && isAttended(party, { table, seat })
    },
    isOnTelevision: () =>
      Object.values(party.state.people).some(
        (who) =>
          who.screen &&
          !who.touring &&
          tableOf(party.state, who).number === number &&
          party.presence.has(who),
      ),
    play(seat, prompt, move, noted) {
      // The ids of a person's seat are theirs. If a bot used one, the move that they send under it
      // would be acknowledged and not played.
      const id = match.history.holders[seat]?.tokenHash
        ? undefined
        : match.history.lastMove(seat) + 1
      return playMove(party, number, prompt, {
        seat,
        id,
        move,
        note: noted ? 'movedFor' : undefined,
      })
    },
    say(line, to) {
      if (to === undefined) return void sendLine(party, number, { ...line, to: null })
      const { name, tokenHash } = at(match.history.holders, to)
      if (tokenHash) sendLine(party, number, { ...line, to: name }, [tokenHash])
    },
  }
}
