import { shallowReactive } from 'vue'
import type { BaseView, Seat, Typed } from '#engine/core/game'
import type { GameRecord } from '#engine/protocol/fields'
import { withLine } from '#engine/protocol/chat-lines'
import type { GuestMessage, GuestSays } from '#engine/protocol/guest-messages'
import type { ChatLine, HostMessage, HostSays, TableView } from '#engine/protocol/host-messages'
import { LIMITS } from '#engine/protocol/limits'
import { patchParty } from '#engine/protocol/party-patch'
import type { PartyView } from '#engine/protocol/party-view'
import type { Review } from '#engine/protocol/review'
import type { Connection, ConnectionOptions } from './socket'

/** A game as one viewer knows it. Replaced at each step, never changed. */
export interface MatchView {
  id: string
  game: string
  view: BaseView
  /** The game's events, and the table's notes between them. */
  log: readonly Typed[]
}

export interface Step {
  before: BaseView
  view: BaseView
  /** What this step added to the log. */
  log: readonly Typed[]
}

export interface GuestState {
  /** Has been welcomed on the socket that is open now, and knows how things stand. */
  online: boolean
  /** The host has answered, and has no table open. */
  noTable: boolean
  /** Why the connection was closed for good. */
  bye: HostSays<'bye'> | null
  /** The table that this guest sits at or watches. */
  table: TableView | null
  /** Null until it has arrived, and for a guest whom the lock keeps out. */
  party: PartyView | null
  match: MatchView | null
  chat: readonly ChatLine[]
  record: GameRecord | null
  /** Of this guest's finished game, once they have asked for it. */
  review: Review | null
  /** In a lobby: whether the television plays the introduction, and who is new to the game. */
  intro: { playing: boolean; newcomers: readonly string[] }
  /** What a watcher may guess. */
  question: HostSays<'audience'>['question']
  /** The move that is on its way. */
  pending: GuestSays<'move'> | null
}

/** What a guest needs from the device that it is on. */
export interface Device {
  connect(
    listeners: Pick<ConnectionOptions<HostMessage>, 'onMessage' | 'onDrop'>,
  ): Connection<GuestMessage>
  /** What each `hello` says about the device. */
  identify(): Pick<GuestSays<'hello'>, 'device' | 'screen' | 'screenPass'>
  /** Decides whether to answer, and with which token. */
  greeted(guest: Guest, greeting: HostSays<'greeting'>): void
  welcomed(guest: Guest): void
  stepped(guest: Guest, step: Step): void
  refused(guest: Guest, refusal: HostSays<'refused'>): void
  nudged(guest: Guest, nudge: HostSays<'nudged'>): void
  guessed(guest: Guest, guessed: HostSays<'guessed'>): void
}

const NO_INTRO: GuestState['intro'] = { playing: false, newcomers: [] }

/** One socket at a table: a player or a spectator. A device has one for each seat that it plays. */
export class Guest {
  readonly state = shallowReactive<GuestState>({
    online: false,
    noTable: false,
    bye: null,
    table: null,
    party: null,
    match: null,
    chat: [],
    record: null,
    review: null,
    intro: NO_INTRO,
    question: null,
    pending: null,
  })
  partyId: string | null = null
  token: string | undefined
  readonly #device: Device
  readonly #connection: Connection<GuestMessage>
  #lastMove = 0
  #wantsRecord = false
  /** The next `party` frame is whole, not a patch. The old party stays on show until then. */
  #expectsWholeParty = true

  constructor(device: Device) {
    this.#device = device
    this.#connection = device.connect({
      onMessage: (message) => this.#receive(message),
      onDrop: () => (this.state.online = false),
    })
  }

  get seat(): Seat | null {
    return this.state.table?.you.seat ?? null
  }

  hello(partyId: string, token: string | undefined): void {
    this.partyId = partyId
    this.token = token
    this.#connection.send({
      type: 'hello',
      table: partyId,
      token,
      party: true,
      ...this.#device.identify(),
    })
  }

  send(message: GuestMessage): boolean {
    return this.state.online && this.#connection.send(message)
  }

  /** One move at a time. It is sent again after each rejoining, until the host has answered it. */
  play(prompt: number, move: Typed): boolean {
    const { match, pending, online } = this.state
    if (!match || pending || !online) return false
    const id = this.#lastMove + 1
    // A copy, since the draft that it came from may go on changing.
    const copy = JSON.parse(JSON.stringify(move)) as Typed & Record<string, unknown>
    this.state.pending = { type: 'move', match: match.id, id, prompt, move: copy }
    this.send(this.state.pending)
    return true
  }

  askRecord(): void {
    this.#wantsRecord = !this.state.record
    if (this.#wantsRecord) this.send({ type: 'askRecord' })
  }

  /** Disconnects for good, with a reason to show if the host or the page has one. */
  close(bye: HostSays<'bye'> | null = null): void {
    this.#connection.close()
    Object.assign(this.state, { online: false, bye })
  }

  #receive(message: HostMessage): void {
    const { state } = this
    switch (message.type) {
      case 'greeting':
        Object.assign(state, { online: false, question: null, noTable: message.table === null })
        if (message.table !== this.partyId) this.#forgetParty()
        return this.#device.greeted(this, message)
      case 'welcome':
        this.token = message.token
        this.#expectsWholeParty = true
        state.chat = message.chat
        return this.#device.welcomed(this)
      case 'table':
        return this.#takeTable(message.table)
      case 'party':
        state.party = patchParty(this.#expectsWholeParty ? null : state.party, message)
        this.#expectsWholeParty = false
        return
      case 'nudged':
        return this.#device.nudged(this, message)
      case 'audience':
        state.question = message.question
        return
      case 'guessed':
        return this.#device.guessed(this, message)
      case 'intro':
        return this.#takeIntro(message)
      case 'match':
        return this.#takeMatch(message)
      case 'step':
        return this.#takeStep(message)
      case 'chat':
        state.chat = withLine(state.chat, message.line, 2 * LIMITS.chatLines)
        return
      case 'record':
        state.record = message.record
        this.#wantsRecord = false
        return
      case 'review':
        if (message.match === state.match?.id) state.review = message.review
        return
      case 'refused':
        if (message.move === state.pending?.id) state.pending = null
        return this.#device.refused(this, message)
      case 'bye':
        return this.close(message)
    }
  }

  #takeTable(table: TableView): void {
    const { state } = this
    const matchFollows = table.stage !== 'lobby' && !table.you.outside
    if (!matchFollows || table.number !== state.table?.number) this.#forgetMatch()
    if (table.you.outside) state.party = null
    if (matchFollows || table.game !== state.table?.game) state.intro = NO_INTRO
    state.table = table
    if (!matchFollows) state.online = true
  }

  #takeIntro({ action, by }: HostSays<'intro'>): void {
    const { playing, newcomers } = this.state.intro
    this.state.intro =
      action === 'offer'
        ? { playing, newcomers: [...new Set([...newcomers, by ?? []].flat())] }
        : { playing: action === 'play', newcomers: [] }
  }

  #takeMatch({ id, game, view, log, lastMove }: HostSays<'match'>): void {
    const { state } = this
    const rejoined = !state.online
    if (id !== state.match?.id) this.#forgetMatch()
    const sameSeat = view.seat === state.match?.view.seat
    this.#lastMove = lastMove
    state.match = { id, game, view: view as unknown as BaseView, log }
    state.online = true
    if (state.pending && (!sameSeat || state.pending.id <= lastMove)) state.pending = null
    if (rejoined && state.pending) this.#connection.send(state.pending)
    if (rejoined && this.#wantsRecord) this.askRecord()
  }

  #takeStep(step: HostSays<'step'>): void {
    const { state } = this
    if (!state.match) return
    const before = state.match.view
    const view = { ...before, ...step.view }
    const log = step.log.length > 0 ? [...state.match.log, ...step.log] : state.match.log
    state.match = { ...state.match, view, log }
    if (step.ack !== undefined) {
      this.#lastMove = Math.max(this.#lastMove, step.ack)
      if (step.ack === state.pending?.id) state.pending = null
    }
    this.#device.stepped(this, { before, view, log: step.log })
  }

  #forgetMatch(): void {
    this.#wantsRecord = false
    Object.assign(this.state, { match: null, record: null, review: null, pending: null })
  }

  #forgetParty(): void {
    this.#forgetMatch()
    this.partyId = null
    this.token = undefined
    Object.assign(this.state, { table: null, party: null, chat: [] })
  }
}
