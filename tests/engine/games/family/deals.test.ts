import { describe, expect, test } from 'vitest'
import { action, ballot, employed, holdVote, idleUntil, income, meeting } from './position'
import { newGame, split, turn, TWO_AND_ONE } from './position'

const terms = (payer, promiser, promise = 'peace', sum = 2) => ({ payer, promiser, promise, sum })

/** Names the offer from one seat to another, as the move that answers it does. */
const offerFrom = (game, from, to) => ({
  from,
  offer: game.view(to).offers.find((offer) => offer.from === from).id,
})

function agree(game, payer, promiser, promise) {
  game.play(payer, 'offer', terms(payer, promiser, promise))
  return game.play(promiser, 'accept', offerFrom(game, payer, promiser))
}

const endings = (game, seat) => game.told('offerEnded', seat).map(({ because }) => because)
const verdicts = (game) => game.told('judged').map(({ kept }) => kept)
const proposed = (layout) => meeting(layout).play(0, 'propose', TWO_AND_ONE)

describe('gifts and offers', () => {
  test.each([meeting, income, action, turn])('F31: a gift can be made out of turn (%#)', (at) => {
    const game = at().play(1, 'give', { to: 2, sum: 15 })
    expect(game.view()).toMatchObject({ cash: [15, 0, 30], treasury: 455 })
    expect(game.told('gave')).toMatchObject([{ seat: 1, to: 2, sum: 15 }])
  })

  test.each([
    ['give', { to: 0, sum: 1 }, 'noSuchRival'],
    ['give', { to: 3, sum: 1 }, 'noSuchRival'],
    ['give', { to: 1, sum: 16 }, 'sumOutOfRange'],
    ['give', { to: 1, sum: -1 }, 'sumOutOfRange'],
    ['offer', terms(1, 2), 'noSuchRival'],
    ['offer', terms(0, 0), 'noSuchRival'],
    ['offer', terms(0, 1, 'peace', 0), 'sumOutOfRange'],
    ['offer', terms(1, 0, 'peace', 16), 'sumOutOfRange'],
  ])('F31: seat 0 cannot %s %j', (type, fields, refusal) => {
    expect(meeting().refusal(0, type, fields)).toBe(refusal)
  })

  test('F31: there are none in set-up, nor in the final Action phase', () => {
    const refusals = (game) => [
      game.refusal(0, 'give', { to: 1, sum: 1 }),
      game.refusal(0, 'offer', terms(0, 1)),
    ]
    const closed = [newGame(3), action({ round: 11 }), turn({ round: 6, rounds: 6 })]
    expect(closed.flatMap(refusals)).toEqual(Array(6).fill('noDealsNow'))
    const open = [income({ round: 11 }), turn({ round: 10 }), turn({ round: 6 })]
    expect(open.flatMap(refusals).filter(Boolean)).toEqual([])
  })

  test('F31: an offer, a counter, a refusal and a withdrawal reach nobody else', () => {
    const game = meeting()
    const known = game.knownTo(2, 'spectator')
    const steps = [
      () => game.play(0, 'offer', terms(0, 1)),
      () => game.play(1, 'offer', terms(0, 1, 'peace', 9)),
      () => game.play(0, 'decline', offerFrom(game, 1, 0)),
      () => game.play(1, 'offer', terms(1, 0)),
      () => game.play(1, 'withdraw', { to: 0, offer: offerFrom(game, 1, 0).offer }),
    ]
    for (const step of steps) expect(step().knownTo(2, 'spectator')).toEqual(known)
    expect(endings(game, 0)).toEqual(['replaced', 'declined', 'withdrawn'])
    expect(game.view(0)).toMatchObject({ offers: [], cash: [15, 15, 15] })
  })

  test("F31: an offer's id does not count the offers between others", () => {
    const [busy, quiet] = [meeting().play(0, 'offer', terms(0, 1)), meeting()]
    for (const game of [busy, quiet]) game.play(0, 'offer', terms(0, 2))
    expect(busy.knownTo(2)).toEqual(quiet.knownTo(2))
  })

  test('F31: a new offer replaces the one between the same two, which cannot be accepted', () => {
    const game = meeting().play(0, 'offer', terms(0, 1)).play(0, 'offer', terms(0, 2))
    const old = offerFrom(game, 0, 1)
    game.play(0, 'offer', terms(0, 1, 'peace', 1))
    expect(game.refusal(1, 'accept', old)).toBe('offerGone')
    expect(game.view(0).offers).toMatchObject([
      { to: 2, sum: 2 },
      { to: 1, sum: 1 },
    ])
  })

  test('F31: an offer lapses when its promise can no longer be made', () => {
    const game = meeting()
      .play(1, 'offer', terms(1, 0, 'name'))
      .play(1, 'offer', terms(1, 2))
    game.play(0, 'propose', TWO_AND_ONE)
    expect(endings(game, 1)).toEqual(['lapsed'])
    expect(game.view(1).offers).toMatchObject([{ promise: 'peace' }])
  })

  test('F31: an offer for a vote does not carry over to the next Split', () => {
    const game = proposed().play(1, 'offer', terms(1, 2, 'voteFor'))
    game.play(0, 'callVote', { order: [0, 1, 2] }).play(0, 'abstain')
    game.play(1, 'vote', ballot('against')).play(2, 'abstain')
    expect(game.view(2)).toMatchObject({ stage: 'propose', offers: [] })
  })

  test.each([
    [meeting, 'income'],
    [income, 'action'],
    [turn, 'committee'],
  ])('F31: an offer lapses when the phase ends (%#)', (at, phase) => {
    const game = idleUntil(at().play(1, 'offer', terms(1, 2)), { phase })
    expect([game.view(2).offers, endings(game, 2)]).toEqual([[], ['lapsed']])
  })

  test('F31: a player makes 12 gifts and offers a phase, and can still answer others', () => {
    const game = income()
    const gift = { to: 1, sum: 1 }
    for (let pairs = 0; pairs < 6; pairs++) game.play(0, 'give', gift).play(0, 'offer', terms(0, 1))
    expect(game.refusal(0, 'give', gift)).toBe('tooManyOffers')
    expect(game.refusal(0, 'offer', terms(0, 2))).toBe('tooManyOffers')
    agree(game, 2, 0)
    expect(idleUntil(game, { phase: 'action' }).view(0).standing.left).toBe(12)
  })

  test.each([
    ['payer', 1, 2],
    ['promiser', 2, 1],
  ])("F32: when the %s's offer is accepted, the cash moves and all are told", (_, from, to) => {
    const game = meeting().play(from, 'offer', terms(1, 2))
    const answer = offerFrom(game, from, to)
    expect(game.cash).toEqual([15, 15, 15])
    for (const seat of [0, from]) expect(game.refusal(seat, 'accept', answer)).toBe('offerGone')
    game.play(to, 'accept', answer)
    expect(game.view()).toMatchObject({ cash: [15, 13, 17], deals: [terms(1, 2)] })
    expect(game.told('agreed')).toHaveLength(1)
    expect(game.refusal(to, 'accept', answer)).toBe('offerGone')
  })

  test('F32: it cannot be accepted while the payer is short of the sum', () => {
    const game = meeting().play(1, 'offer', terms(1, 2, 'peace', 15))
    const answer = offerFrom(game, 1, 2)
    expect(game.play(1, 'give', { to: 0, sum: 1 }).refusal(2, 'accept', answer)).toBe(
      'payerIsShort',
    )
    expect(game.play(0, 'give', { to: 1, sum: 1 }).play(2, 'accept', answer).cash[1]).toBe(0)
  })
})

describe('promises', () => {
  /** Who could make this promise now. */
  const promisers = (game, promise) =>
    [0, 1, 2].filter((seat) => !game.refusal(seat, 'offer', terms((seat + 1) % 3, seat, promise)))

  test('F33: only the Chairman promises to name the payer, and only before proposing', () => {
    expect(promisers(meeting(), 'name')).toEqual([0])
    expect(promisers(proposed(), 'name')).toEqual([])
    const deposed = holdVote(meeting(), TWO_AND_ONE, [0], [1], [2, 'against'])
    expect(promisers(deposed, 'name')).toEqual([2])
  })

  test.each(['voteFor', 'voteAgainst'])('F33: %s needs a Split, and a vote to come', (promise) => {
    expect(promisers(meeting(), promise)).toEqual([])
    const game = proposed({ board: { italy: ['', 'B'] }, auditor: employed(0) })
    expect(promisers(game, promise)).toEqual([0, 2])
    game.play(0, 'callVote', { order: [2, 0] }).play(2, 'abstain')
    expect(promisers(game, promise)).toEqual([0])
    expect(promisers(game.play(0, 'abstain'), promise)).toEqual([])
  })

  test("F33: only the Auditor's employer promises no audit, and only at the meeting", () => {
    const game = meeting({ auditor: employed(1) })
    expect(promisers(game, 'noAudit')).toEqual([1])
    expect(promisers(idleUntil(game, { stage: 'audit' }), 'noAudit')).toEqual([1])
    expect(promisers(game.play(1, 'holdAuditor'), 'noAudit')).toEqual([])
  })

  test("F33: peace can be promised until one's turn is over", () => {
    expect(promisers(meeting(), 'peace')).toEqual([0, 1, 2])
    const game = action().play(0, 'chooseOrder', { go: 'last' })
    expect(promisers(game.play(1, 'endTurn'), 'peace')).toEqual([0, 2])
  })

  test.each([
    [TWO_AND_ONE, true],
    [split([0, 'vice7'], [2, 'heists6']), false],
  ])('F34: a promise to name the payer is judged on the proposal (%#)', (proposal, kept) => {
    expect(verdicts(agree(meeting(), 1, 0, 'name').play(0, 'propose', proposal))).toEqual([kept])
  })

  test.each([
    ['for', ['vote', ballot('for')], [true, false]],
    ['against', ['vote', ballot('against')], [false, true]],
    ['neither way', ['abstain'], [false, false]],
  ])('F34: who sells a vote to both sides and votes %s is judged on each', (_, move, kept) => {
    const game = agree(agree(proposed(), 0, 2, 'voteFor'), 1, 2, 'voteAgainst')
    game.play(0, 'callVote', { order: [0, 2, 1] }).play(0, 'abstain')
    expect(verdicts(game)).toEqual([])
    expect(verdicts(game.play(2, ...move))).toEqual(kept)
  })

  test.each([
    ['holding him', ['holdAuditor'], true],
    ['sending him elsewhere', ['sendAuditor', { victim: 0 }], true],
    ['sending him to the payer', ['sendAuditor', { victim: 2 }], false],
  ])('F34: a promise about the Auditor is judged on %s', (_, move, kept) => {
    const game = agree(meeting({ auditor: employed(1) }), 2, 1, 'noAudit')
    expect(verdicts(idleUntil(game, { stage: 'audit' }).play(1, ...move))).toEqual([kept])
  })

  const armed = { board: { italy: ['LL', 'B', 'B'] }, liquidator: employed(0) }
  const strike = (rival) => ['attack', { area: 'italy', rival, losses: [] }]

  test.each([
    ['an attack on the payer breaks', strike(1), [false], [false]],
    ['liquidating the payer breaks', ['liquidate', { victim: 1 }], [false], [false]],
    ['an attack on another keeps', strike(2), [], [true]],
    ['liquidating another keeps', ['liquidate', { victim: 2 }], [], [true]],
  ])('F34: %s a promise of peace', (_, move, atOnce, inTheEnd) => {
    const game = idleUntil(agree(meeting(armed), 1, 0), { stage: 'turn' })
    expect(verdicts(game.play(0, ...move))).toEqual(atOnce)
    expect(verdicts(game.play(0, 'endTurn'))).toEqual(inTheEnd)
  })

  test('F34: peace that is bought after an attack covers what is left of the turn', () => {
    const game = agree(turn(armed).play(0, ...strike(1)), 1, 0)
    expect(verdicts(game.play(0, 'endTurn'))).toEqual([true])
  })

  test('F34: a traitor keeps the money, and the record stays on show', () => {
    const game = agree(agree(turn(armed), 1, 0), 2, 0).play(0, ...strike(1))
    expect(game.cash).toEqual([19, 13, 13])
    const none = { kept: 0, broken: 0 }
    expect(idleUntil(game, { round: 4 }).view()).toMatchObject({
      deals: [],
      records: [{ kept: 1, broken: 1 }, none, none],
    })
  })
})
