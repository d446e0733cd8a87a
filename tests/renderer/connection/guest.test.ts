import { beforeEach, describe, expect, it, vi } from 'vitest'
import { Guest } from '#renderer/connection/guest'

const DRAW = { type: 'draw', from: 'deck' }

let guest, device, listeners, sent, closed

/** A device whose socket the test plays, and which answers a greeting as the page's store does. */
beforeEach(() => {
  sent = []
  closed = false
  device = {
    connect(given) {
      listeners = given
      return { send: (message) => sent.push(message) > 0, close: () => (closed = true) }
    },
    identify: () => ({ device: 'this phone' }),
    greeted: (guest, { table }) => table && guest.hello(table, guest.token),
    welcomed: vi.fn(),
    stepped: vi.fn(),
    refused: vi.fn(),
    nudged: vi.fn(),
  }
  guest = new Guest(device)
})

const receive = (...messages) => messages.forEach((message) => listeners.onMessage(message))
const loseLink = () => listeners.onDrop()
const sentOf = (type) => sent.filter((message) => message.type === type)

const greeting = (table = 'party') => ({ type: 'greeting', table })
const welcome = (chat = []) => ({ type: 'welcome', token: 'secret', chat })
const table = ({ stage = 'playing', number = 1, outside = null } = {}) => ({
  type: 'table',
  table: { stage, number, you: { seat: 0, outside } },
})
const match = ({ id = 'first game', seat = 0, lastMove = 0 } = {}) => ({
  type: 'match',
  id,
  game: 'prohis',
  view: { seat, deck: 50, hand: 4 },
  log: [{ type: 'began' }],
  lastMove,
})
const people = (...ids) => ({
  type: 'party',
  people: Object.fromEntries(ids.map((id) => [id, { id }])),
})

function join(game = {}) {
  receive(greeting(), welcome(), table(), match(game))
}

function rejoin(game = {}) {
  loseLink()
  sent = []
  join(game)
}

describe('joining', () => {
  it('is online only once it knows how the game stands', () => {
    receive(greeting(), welcome(), table())
    expect(guest.state.online).toBe(false)
    expect(guest.send({ type: 'stand' })).toBe(false)
    receive(match())
    expect(guest.state.online).toBe(true)
    expect(sentOf('stand')).toEqual([])
  })

  it('waits for no game in a lobby', () => {
    receive(greeting(), welcome(), table({ stage: 'lobby' }))
    expect(guest.state.online).toBe(true)
  })

  it('waits for no game when the lock keeps it out, and keeps nothing of the party', () => {
    join()
    receive(people(1), table({ outside: [] }))
    expect(guest.state).toMatchObject({ online: true, match: null, party: null })
  })

  it('comes back with the token that it was given', () => {
    join()
    rejoin()
    expect(sent).toEqual([
      { type: 'hello', table: 'party', token: 'secret', party: true, device: 'this phone' },
    ])
  })

  it('keeps the game on show while the link is down', () => {
    join()
    loseLink()
    expect(guest.state).toMatchObject({ online: false, match: { id: 'first game' } })
  })

  it('sends neither its token nor its move to another party', () => {
    join()
    guest.play(7, DRAW)
    loseLink()
    sent = []
    receive(greeting('another party'))
    expect(guest.state).toMatchObject({ table: null, match: null, pending: null })
    receive(welcome(), table(), match())
    expect(sent.map(({ type, token }) => [type, token])).toEqual([['hello', undefined]])
  })

  it('closes for good when the host says bye', () => {
    join()
    receive({ type: 'bye', reason: 'displaced' })
    expect(closed).toBe(true)
    expect(guest.state).toMatchObject({ online: false, bye: { reason: 'displaced' } })
  })
})

describe('a move', () => {
  it('takes the id after the seat’s last, and holds back a second until it is answered', () => {
    join({ lastMove: 4 })
    expect([guest.play(7, DRAW), guest.play(7, DRAW)]).toEqual([true, false])
    receive({ type: 'step', view: {}, log: [] })
    expect(guest.play(7, DRAW)).toBe(false)
    receive({ type: 'step', view: {}, log: [], ack: 5 })
    guest.play(8, DRAW)
    expect(sentOf('move').map(({ id, prompt }) => [id, prompt])).toEqual([
      [5, 7],
      [6, 8],
    ])
  })

  it('is not taken while the link is down', () => {
    join()
    loseLink()
    expect(guest.play(7, DRAW)).toBe(false)
    rejoin()
    expect(sentOf('move')).toEqual([])
  })

  it('is sent again, as it was confirmed, after each rejoining until the host has it', () => {
    const draft = { type: 'ship', cards: ['gin'] }
    join()
    guest.play(7, draft)
    draft.cards.push('rum')
    const move = { type: 'ship', cards: ['gin'] }
    for (let round = 0; round < 2; round++) {
      rejoin()
      expect(sentOf('move')).toEqual([
        { type: 'move', match: 'first game', id: 1, prompt: 7, move },
      ])
    }
  })

  it.each([
    ['only its acknowledgement was lost', { lastMove: 1 }],
    ['another game has begun', { id: 'second game' }],
    ['the guest now has another seat', { seat: 2 }],
    ['the guest now has no seat', { seat: null }],
  ])('is dropped on rejoining if %s', (_, game) => {
    join()
    guest.play(7, DRAW)
    rejoin(game)
    expect(sentOf('move')).toEqual([])
    expect(guest.state.pending).toBe(null)
  })

  it('is not sent twice when the whole game comes again on a live link', () => {
    join()
    guest.play(7, DRAW)
    receive(match())
    expect(sentOf('move')).toHaveLength(1)
  })

  it('frees its id when it is refused, but not when something else is', () => {
    join()
    guest.play(7, DRAW)
    receive({ type: 'refused', reason: 'chatEmpty' })
    expect(guest.play(7, DRAW)).toBe(false)
    receive({ type: 'refused', reason: 'promptClosed', move: 1 })
    guest.play(8, DRAW)
    expect(sentOf('move').map(({ id }) => id)).toEqual([1, 1])
    expect(device.refused).toHaveBeenCalledTimes(2)
  })
})

describe('keeping up', () => {
  it('lays a step over the view, and adds to the log', () => {
    join()
    receive({ type: 'step', view: { deck: 49 }, log: [{ type: 'drew' }] })
    expect(guest.state.match.view).toEqual({ seat: 0, deck: 49, hand: 4 })
    expect(guest.state.match.log).toEqual([{ type: 'began' }, { type: 'drew' }])
  })

  it('asks again for a record that the link lost, and for none that it has', () => {
    join()
    guest.askRecord()
    rejoin()
    expect(sentOf('askRecord')).toHaveLength(1)
    receive({ type: 'record', record: { moves: [] } })
    rejoin()
    expect(sentOf('askRecord')).toEqual([])
  })

  it('patches the party, and replaces it after rejoining', () => {
    join()
    receive(people(1, 2), people(3))
    rejoin()
    expect(guest.state.party.people).toEqual([{ id: 1 }, { id: 2 }, { id: 3 }])
    receive(people(2))
    expect(guest.state.party.people).toEqual([{ id: 2 }])
  })

  it('takes nothing of one table to the next', () => {
    join()
    receive({ type: 'chat', line: { words: { text: 'a whisper' } } })
    guest.play(7, DRAW)
    receive(welcome(['hello']), table({ number: 2 }))
    expect(guest.state).toMatchObject({ chat: ['hello'], match: null, pending: null })
  })
})
