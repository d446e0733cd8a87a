import { describe, expect, test } from 'vitest'
import { rules } from '#engine/games/family/rules'
import { ballot, meeting, ONE_KEPT, split, turn, TWO_AND_ONE } from './position'

const floated = (layout) => meeting(layout).play(0, 'float', TWO_AND_ONE)
const SAME_IN_ANOTHER_ORDER = split([2, 'vice7'], [1, 'heists6', 'gambling5'])
const VOTE = { payer: 0, promiser: 1, promise: 'voteFor', sum: 2 }
const TRUCE = { to: 1, promise: 'peace', inReturn: 'peace' }
const NONE = { kept: 0, broken: 0 }

const accepted = (game) => game.play(1, 'accept', { from: 0, offer: game.view(1).offers[0].id })
const endings = (game) => game.told('offerEnded', 0).map(({ because }) => because)

describe('a floated Split', () => {
  test('F6: is shown as a proposal would be, and the Chairman is still to propose', () => {
    const game = meeting()
    const { id } = game.prompt(0)
    game.play(0, 'float', ONE_KEPT)
    expect(game.view(1)).toMatchObject({ stage: 'propose', awaited: [0], hand: [] })
    expect(game.view(1).meeting.split).toEqual({ ...ONE_KEPT, kept: true })
    expect(JSON.stringify(game.knownTo(1, 'spectator').map(({ view }) => view))).not.toContain(
      'vice7',
    )
    expect(game.prompt(0)).toMatchObject({ id, floats: 2 })
  })

  test('F6: replaces the one before, up to three times, and binds nobody', () => {
    const game = floated().play(0, 'float', TWO_AND_ONE).play(0, 'float', ONE_KEPT)
    expect(game.view().meeting.split.kept).toBe(true)
    expect(game.refusal(0, 'float', ONE_KEPT)).toBe('tooManyFloats')
    expect(game.refusal(0, 'propose', split([0, 'vice7'], [1, 'heists6']))).toBeUndefined()
  })

  test('F6: must be a Split that could be proposed, by the Chairman, before the proposal', () => {
    expect(meeting().refusal(0, 'float', split([1, 'vice7']))).toBe('splitNeedsTwo')
    expect(meeting().refusal(0, 'float', split([1, 'vice7'], [2, 'vice1']))).toBe('cardsNotHeld')
    expect(meeting().refusal(1, 'float', TWO_AND_ONE)).toBe('notAsked')
    expect(floated().play(0, 'propose', ONE_KEPT).refusal(0, 'float', ONE_KEPT)).toBe('notAsked')
  })

  test('F6, F10: the next Chairman may float three of their own', () => {
    const game = floated()
      .play(0, 'propose', TWO_AND_ONE)
      .play(0, 'callVote', { order: [0, 1, 2] })
    game.play(0, 'abstain').play(1, 'vote', ballot('against')).play(2, 'abstain')
    expect(game.prompt(1).floats).toBe(3)
    expect(game.view().meeting.split).toBeNull()
  })

  test('is talked over once, unless another is shown', () => {
    const talkAfter = (type, shares) => rules.talk(floated().play(0, type, shares).view())
    const first = rules.talk(floated().view())
    expect(rules.talk(meeting().view())).toBeUndefined()
    expect(talkAfter('propose', SAME_IN_ANOTHER_ORDER)).toBe(first)
    const ids = [first, talkAfter('propose', ONE_KEPT), talkAfter('float', ONE_KEPT)]
    expect(new Set(ids.filter(Number.isInteger)).size).toBe(3)
  })
})

describe('a promise to vote on a floated Split', () => {
  const promised = () => accepted(floated().play(0, 'offer', VOTE))

  test('F33: needs a Split on show, and a promiser who is present', () => {
    expect(meeting().refusal(0, 'offer', VOTE)).toBe('cannotPromise')
    expect(floated({ board: { italy: ['', 'B'] } }).refusal(0, 'offer', VOTE)).toBe('cannotPromise')
  })

  test.each([
    ['for', { kept: 1, broken: 0 }],
    ['against', { kept: 0, broken: 1 }],
  ])('F33: is judged when that Split is proposed, and the vote is %s', (side, record) => {
    const game = promised().play(0, 'propose', SAME_IN_ANOTHER_ORDER)
    game.play(0, 'callVote', { order: [1, 2, 0] }).play(1, 'vote', ballot(side))
    expect(game.view().records[1]).toEqual(record)
  })

  test('F33: is void if another is proposed, and the cash stays paid', () => {
    const game = promised().play(0, 'propose', ONE_KEPT)
    game.play(0, 'callVote', { order: [1, 2, 0] }).play(1, 'vote', ballot('against'))
    expect(game.view()).toMatchObject({
      deals: [],
      records: [NONE, NONE, NONE],
      cash: [13, 17, 15],
    })
    expect(game.told('voided')).toMatchObject([{ deal: VOTE }])
  })

  test('F33: stays with its own Split when another is floated in between', () => {
    const after = (proposal) => promised().play(0, 'float', ONE_KEPT).play(0, 'propose', proposal)
    expect(after(TWO_AND_ONE).view().deals).toHaveLength(1)
    expect(after(ONE_KEPT).view().deals).toEqual([])
  })

  test.each([
    ['float', ONE_KEPT, ['lapsed']],
    ['propose', ONE_KEPT, ['lapsed']],
    ['propose', TWO_AND_ONE, []],
  ])('F31: its offer lapses only when the Split changes (%s, %#)', (type, shares, expected) => {
    expect(endings(floated().play(0, 'offer', VOTE).play(0, type, shares))).toEqual(expected)
  })

  test('an offer that was made with an earlier Split in view is refused', () => {
    const game = floated()
    const offer = { ...VOTE, split: game.view().meeting.split }
    expect(game.refusal(1, 'offer', offer)).toBeUndefined()
    expect(game.play(0, 'float', ONE_KEPT).refusal(1, 'offer', offer)).toBe('splitChanged')
  })
})

describe('a promise for a promise', () => {
  test('F31, F32: is offered in private, moves no cash, and needs none', () => {
    const game = meeting({ cash: [0, 0, 15] })
    const before = game.knownTo(2, 'spectator')
    expect(game.play(0, 'offerExchange', TRUCE).knownTo(2, 'spectator')).toEqual(before)
    expect(accepted(game).view()).toMatchObject({
      cash: [0, 0, 15],
      deals: [
        { promiser: 0, payer: 1, promise: 'peace', sum: 0 },
        { promiser: 1, payer: 0, promise: 'peace', sum: 0 },
      ],
    })
  })

  test('F34: each promise is judged on its own', () => {
    const game = accepted(turn({ board: { west: ['LL', 'L'] } }).play(0, 'offerExchange', TRUCE))
    game.play(0, 'attack', { area: 'west', rival: 1, losses: game.ids(0, 'west', 'L') })
    expect(game.view().deals).toMatchObject([{ promiser: 1 }])
    game.play(0, 'endTurn').play(1, 'endTurn')
    expect(game.view().records).toEqual([{ kept: 0, broken: 1 }, { kept: 1, broken: 0 }, NONE])
  })

  test('F31, F33: both must have the decision ahead, and the offer lapses when one has not', () => {
    const game = turn()
      .play(1, 'offerExchange', { ...TRUCE, to: 0 })
      .play(0, 'endTurn')
    expect(endings(game)).toEqual(['lapsed'])
    expect(game.refusal(0, 'offerExchange', TRUCE)).toBe('cannotPromise')
    expect(game.refusal(1, 'offerExchange', { ...TRUCE, to: 0 })).toBe('cannotPromise')
    expect(game.refusal(1, 'offerExchange', TRUCE)).toBe('noSuchRival')
  })

  test('F31: replaces an offer of cash, and counts among the 12', () => {
    const game = floated().play(0, 'offer', VOTE).play(0, 'offerExchange', TRUCE)
    expect([endings(game), game.view(0).standing.left]).toEqual([['replaced'], 10])
  })

  test('F33: a place in the Split for a vote; dropping the voter breaks one and voids the other', () => {
    const game = floated().play(0, 'offerExchange', { to: 1, promise: 'name', inReturn: 'voteFor' })
    accepted(game).play(0, 'float', TWO_AND_ONE)
    expect(game.view().deals).toHaveLength(2)
    game.play(0, 'propose', split([0, 'vice7'], [2, 'heists6']))
    expect(game.view()).toMatchObject({ deals: [], records: [{ kept: 0, broken: 1 }, NONE, NONE] })
  })
})
