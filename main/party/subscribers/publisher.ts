import { Chat } from '../../table/chat/chat'
import type { Watcher } from '../../table/match/feed'
import type { LiveMatch } from '../../table/match/live-match'
import type { Table } from '../../table/state'
import { claimOf, type Claim } from '../approval'
import type { Signal } from '../draft'
import type { Change, Party, Subscriber } from '../party'
import type { Session } from '../presence'
import { allPeople, allTables, type Person } from '../state'
import { PartyFeed } from '../views/party-feed'
import { personalView, sharedView } from '../views/table-view'

/** What a session has been sent, so that it gets only what is new to it. */
interface Shown {
  /** Undefined while it is kept out by the lock. */
  chat: Chat | undefined
  shared?: string
  personal?: string
  match?: LiveMatch
  watcher?: Watcher
}

interface Viewer {
  session: Session
  who: Person
}

/** Sends each connection what has changed for it. Every frame about a table goes to that table alone. */
export class Publisher implements Subscriber {
  readonly #shown = new WeakMap<Session, Shown>()
  readonly #partyFeed: PartyFeed
  #rooms = new Map<number, { viewers: Viewer[]; chat: Chat }>()

  constructor(readonly party: Party) {
    this.#partyFeed = new PartyFeed(party)
  }

  onChange({ step, touched, signals }: Change): void {
    // To the seats as they were: whoever has changed seat is then shown the whole game anew.
    if (step) this.#sendStep(step)
    if (touched === 'party') this.#showParty()
    else if (touched !== undefined) this.#showTables([touched])
    for (const signal of signals) this.#sendSignal(signal)
  }

  #sendStep({ table, since, entry }: NonNullable<Change['step']>): void {
    const frames = new Map<Watcher, string | undefined>()
    for (const { session } of this.#rooms.get(table)?.viewers ?? []) {
      const { match, watcher } = this.#shown.get(session) ?? {}
      if (!match || watcher === undefined) continue
      const ack = 'move' in entry && entry.seat === watcher ? entry.id : undefined
      if (!frames.has(watcher)) frames.set(watcher, match.feed.step(watcher, since, ack))
      const frame = frames.get(watcher)
      if (frame) session.connection.send(frame, match.feed.stepBytes)
    }
  }

  #sendSignal(signal: Signal): void {
    const room = this.#rooms.get(signal.table)
    const inside =
      room?.viewers.filter(({ who }) => who.access !== 'outside').map(({ session }) => session) ??
      []
    if (signal.type === 'chat') {
      const { line, between } = signal
      const frame = JSON.stringify({ type: 'chat', line })
      room?.chat.add(line, between)
      for (const { tokenHash, connection } of inside) {
        if (!between || between.includes(tokenHash)) connection.send(frame)
      }
    } else if (signal.type === 'nudged' || signal.type === 'intro') {
      const frame = JSON.stringify({ ...signal, table: undefined })
      for (const { followsParty, connection } of inside) if (followsParty) connection.send(frame)
    }
  }

  #showParty(): void {
    const { state, presence, services } = this.party
    const people = allPeople(state)
    const known = new Set(people.map(({ tokenHash }) => tokenHash))
    this.#rooms = new Map(
      allTables(state).map(({ number }) => {
        const chat = this.#rooms.get(number)?.chat ?? new Chat(services.limits.chatLines)
        chat.retain(known)
        return [number, { viewers: [], chat }]
      }),
    )
    const patch = this.#partyFeed.update()
    for (const who of people) {
      const session = presence.sessionOf(who)
      const room = this.#rooms.get(who.table)
      if (!session || !room) continue
      room.viewers.push({ session, who })
      const chat = who.access === 'outside' ? undefined : room.chat
      const shown = this.#shown.get(session)
      if (!shown || shown.chat !== chat) this.#welcome(session, chat)
      else if (patch && chat && session.followsParty) session.connection.send(patch)
    }
    this.#showTables([...this.#rooms.keys()])
  }

  /** On arriving, and on coming to another table. */
  #welcome(session: Session, chat: Chat | undefined): void {
    const { connection, token, tokenHash, followsParty } = session
    this.#shown.set(session, { chat })
    connection.send({ type: 'welcome', token, chat: chat?.heardBy(tokenHash) ?? [] })
    if (chat && followsParty) connection.send(this.#partyFeed.whole)
  }

  #showTables(numbers: number[]): void {
    const { party } = this
    const claims = party.state.evening.requests.flatMap((request) => claimOf(party, request) ?? [])
    for (const number of numbers) {
      const table = party.state.tables[number]
      const viewers = this.#rooms.get(number)?.viewers ?? []
      if (!table || viewers.length === 0) continue
      const view = sharedView(
        party,
        table,
        viewers.map(({ who }) => who),
      )
      const shared = JSON.stringify(view)
      for (const viewer of viewers) {
        const isOutside = viewer.who.access === 'outside'
        this.#showTable(
          viewer,
          table,
          isOutside ? JSON.stringify({ ...view, spectators: [] }) : shared,
          claims,
        )
      }
    }
  }

  #showTable({ session, who }: Viewer, table: Table, shared: string, claims: Claim[]): void {
    const shown = this.#shown.get(session)
    if (!shown) return
    const personal = JSON.stringify(personalView(this.party, who, claims))
    if (shown.shared !== shared || shown.personal !== personal) {
      session.connection.send(
        `{"type":"table","table":${shared.slice(0, -1)},${personal.slice(1)}}`,
      )
    }
    const match = shown.chat && this.party.matches.get(table.number)
    const watcher = watcherOf(table, who)
    if (match && (shown.match !== match || shown.watcher !== watcher)) {
      session.connection.send(match.feed.whole(watcher), match.feed.wholeBytes)
    }
    Object.assign(shown, { shared, personal, match, watcher })
  }
}

/** Whose eyes a person sees the table's game with. One who sat down after its end did not play it. */
function watcherOf({ stage, seats }: Table, { id }: Person): Watcher {
  const seat =
    stage.name === 'finished'
      ? stage.finishers.indexOf(id)
      : seats.findIndex(({ person }) => person === id)
  return seat < 0 ? 'spectator' : seat
}
