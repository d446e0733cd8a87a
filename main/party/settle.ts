import { at } from '#engine/core/at'
import { countGame } from '../table/seats/tally'
import type { Table } from '../table/state'
import type { Draft } from './draft'
import { seatQueue } from './seating'
import { allPeople, allPlayers, allTables, deviceOf, identityOf, isPlayer } from './state'
import { personAt, personWithId, placeOf, tableOf, type Person } from './state'

/** Does what follows from any change to the party, so that no command has to remember it. */
export function settle(draft: Draft): void {
  const { state } = draft
  const { evening } = state
  for (const table of allTables(state)) {
    countIfOver(draft, table)
    noteHandsSeen(draft, table)
  }
  seatQueue(state)
  if (evening.unattended) chooseRunner(draft)
  forgetVisitors(draft)

  const runner = personWithId(state, evening.runner)
  const inCharge = !evening.unattended || draft.presence.has(runner)
  for (const who of allPeople(state)) {
    who.table = tableOf(state, who).number
    if (who.access === 'outside' && !evening.locked) who.access = 'guest'
    if (inCharge && placeOf(state, who)) who.access = 'member'
  }
  evening.requests = evening.requests.filter(({ asker, person }) => {
    const who = personWithId(state, asker)
    return who && !placeOf(state, who) && (person === null || personWithId(state, person))
  })
}

/** Adds a game that has just ended to the score of those who are in its seats. */
function countIfOver({ state, matches }: Draft, table: Table): void {
  const match = matches.get(table.number)
  if (table.stage.name !== 'playing' || match?.id !== table.stage.save) return
  const places = match.history.match.result?.places
  if (!places) return
  for (const [seat, occupant] of table.seats.entries()) {
    countGame(identityOf(state, occupant), table.game, at(places, seat), places)
  }
  table.stage = {
    name: 'finished',
    save: match.id,
    finishers: table.seats.map(({ person }) => person),
  }
}

function noteHandsSeen({ state }: Draft, table: Table): void {
  if (table.stage.name !== 'playing') return
  const { seen } = table.stage
  for (const seat of table.seats.keys()) {
    const who = personAt(state, { table, seat })
    if (!who) continue
    const device = deviceOf(who)
    if (seen.some((one) => one.device === device && one.seat === seat)) continue
    seen.push({ device, seat, name: who.name ?? '' })
  }
}

/** With no owner, the first to sit down runs the party until they stop playing or are voted out. */
function chooseRunner({ state, presence }: Draft): void {
  const players = allPlayers(state)
  if (players.some(({ id }) => id === state.evening.runner)) return
  const members = players.filter(({ access }) => access === 'member')
  const successor = members.find((who) => presence.has(who)) ?? members[0] ?? players[0]
  state.evening.runner = successor?.id ?? null
}

/**
 * The tokens of people who have left without playing are kept for a while, so that a television
 * gets back past the lock. Passers-by are counted apart, so that they push out nobody else.
 */
function forgetVisitors({ state, presence, services, effects }: Draft): void {
  const gone = allPeople(state).filter(
    (who) =>
      !presence.has(who) &&
      who.night.games === 0 &&
      !isPlayer(state, who) &&
      who.id !== state.evening.runner,
  )
  const isKnown = (who: Person): boolean =>
    who.screen || who.movedTo !== null || who.access === 'member' || who.access === 'removed'
  const forgotten = [gone.filter(isKnown), gone.filter((who) => !isKnown(who))].flatMap((group) =>
    group.slice(0, -services.limits.spectators),
  )
  if (forgotten.length === 0) return
  const kept = allPeople(state).filter((who) => !forgotten.includes(who))
  state.people = Object.fromEntries(kept.map((who) => [who.id, who]))
  effects.push(() => forgotten.forEach((who) => presence.forget(who)))
}
