import type { Seat } from '#engine/core/game'
import type { Cancel } from '../../clock'
import type { LiveMatch } from '../../table/match/live-match'
import type { Wait } from '../../table/match/waits'
import type { Table } from '../../table/state'
import { decideFor } from '../commands/play'
import type { Change, Party, Subscriber } from '../party'
import { isAttended } from '../rights'
import { waitView } from '../views/table-view'
import { startTicker } from './ticker'

/** Times how long each table waits for each person, and runs the optional clock. */
export class TurnClock implements Subscriber {
  readonly stop: Cancel
  #seconds: number | null

  constructor(readonly party: Party) {
    this.#seconds = party.state.evening.clock
    this.stop = startTicker(party.services.clock, (ms) => this.#tick(ms))
  }

  onChange({ touched, step }: Change): void {
    const { matches, state } = this.party
    // A clock that has just been set gives everyone its full time.
    const isReset = this.#seconds !== state.evening.clock
    this.#seconds = state.evening.clock
    const table = step?.table ?? touched
    for (const number of touched === 'party'
      ? [...matches.keys()]
      : typeof table === 'number'
        ? [table]
        : []) {
      this.#update(number, (match, current) => {
        const entry = step?.table === number ? step.entry : undefined
        // Gifts and offers are secret and answer nothing, so they must not start a wait afresh.
        const answered =
          entry &&
          'seat' in entry &&
          !('move' in entry && match.history.game.isStanding?.(entry.move))
        if (answered) match.waits.set(entry.seat, undefined)
        for (const seat of current.seats.keys())
          match.waits.set(seat, this.#owedBy(match, current, seat))
        if (isReset) for (const [, wait] of match.waits.all) wait.clockMs = 0
      })
    }
  }

  #owedBy(match: LiveMatch, table: Table, seat: Seat): Wait['owes'] | undefined {
    const { awaited } = match.history.match
    if (table.stage.name !== 'playing' || table.seats[seat]?.bot) return undefined
    if (awaited.includes(seat)) return 'move'
    const holdsUpBot = awaited.some((other) => table.seats[other]?.bot) && !match.isReady(seat)
    return holdsUpBot && isAttended(this.party, { table, seat }) ? match.talk : undefined
  }

  #tick(ms: number): void {
    const { party } = this
    for (const number of [...party.matches.keys()]) {
      const { clock, paused } = party.state.evening
      const late: Seat[] = []
      this.#update(number, (match, table) => {
        // While everyone's phone is asleep, the bots must not play the game out among themselves.
        const isAnyoneThere = table.seats.some((_, seat) => isAttended(party, { table, seat }))
        for (const [seat, wait] of match.waits.all) {
          wait.ms += ms
          if (clock === null || paused || !isAnyoneThere) continue
          wait.clockMs += ms
          if (wait.clockMs >= clock * 1000) late.push(seat)
        }
      })
      for (const seat of late) decideFor(party, number, seat)
    }
  }

  /** Changes a table's waits, and has whatever shows of that sent out. */
  #update(number: number, change: (match: LiveMatch, table: Table) => void): void {
    const { party } = this
    const match = party.matches.get(number)
    const table = party.state.tables[number]
    if (!match || !table) return
    const views = (): ReturnType<typeof waitView>[] =>
      table.seats.map((_, seat) => waitView(party, number, seat))
    const before = views()
    change(match, table)
    const after = views()
    if (after.some(({ slow }, seat) => slow !== before[seat]?.slow)) party.refresh()
    else if (after.some(({ secondsLeft }, seat) => secondsLeft !== before[seat]?.secondsLeft))
      party.refresh(number)
  }
}
