import { describe, expect, test } from 'vitest'
import { SEEDS, variety } from '../../position'
import { ballot, DRAWN, employed, holdVote, idleUntil, meeting, newGame } from './position'
import { ONE_KEPT, split, turn, TWO_AND_ONE } from './position'

const handsOf = (game) => game.view('open').shown.hands
const ABSTAINING = [[0], [1], [2]]

/** The meeting that follows a round in which nobody does anything. */
const nextMeeting = (layout) => idleUntil(turn(layout), { round: 3 })

describe('the Split', () => {
  test('F5: the Chairman stays in office, and alone sees the top 3 Rackets', () => {
    const game = nextMeeting({ rackets: [...DRAWN, 'vice10'] })
    expect(game.view()).toMatchObject({ chairman: 0, awaited: [0], decks: { rackets: 1 } })
    expect(game.prompt(0).cards).toEqual(DRAWN)
    expect(game.view(1).meeting).toMatchObject({ size: 3, drawn: null })
    expect(game.told('drew', 1)).toMatchObject([{ cards: null }])
  })

  test.each([
    ['two cards and one', TWO_AND_ONE, [[], ['gambling5', 'heists6'], ['vice7']]],
    ['one each, and one kept', ONE_KEPT, [['vice7'], ['gambling5'], ['heists6']]],
    [
      'one each with the Chairman as one of the two, and one kept',
      split([0, 'vice7'], [2, 'heists6']),
      [['gambling5', 'vice7'], [], ['heists6']],
    ],
  ])('F6: a Split can be %s', (_, proposal, hands) => {
    expect(handsOf(holdVote(meeting(), proposal, ...ABSTAINING))).toEqual(hands)
  })

  test.each([
    ['one player', split([1, ...DRAWN]), 'splitNeedsTwo'],
    ['one player twice', split([1, 'vice7'], [1, 'heists6']), 'splitNeedsTwo'],
    ['three players', split([0, 'gambling5'], [1, 'heists6'], [2, 'vice7']), 'splitNeedsTwo'],
    ['three cards and none', split([1, ...DRAWN], [2]), 'splitShape'],
    ['one card twice', split([1, 'vice7'], [2, 'vice7']), 'cardsNotHeld'],
    ['a card that was not drawn', split([1, 'vice7'], [2, 'vice8']), 'cardsNotHeld'],
    ['an empty seat', split([1, 'vice7'], [3, 'heists6']), 'noSuchRival'],
  ])('F6: a Split cannot be of %s', (_, proposal, refusal) => {
    expect(meeting().refusal(0, 'propose', proposal)).toBe(refusal)
  })

  test('F6: the cards in the Split are shown, and a kept card never is', () => {
    const game = meeting().play(0, 'propose', ONE_KEPT)
    expect(game.view().meeting.split).toEqual({ ...ONE_KEPT, kept: true })
    const seen = (viewer) => JSON.stringify(game.knownTo(viewer))
    expect(seen(1)).not.toContain('vice7')
    idleUntil(game, { phase: 'income' })
    expect(seen(1)).not.toContain('vice7')
    expect(game.told('splitPassed', 0)).toMatchObject([{ keptCard: 'vice7' }])
  })

  test('F6: a Chairman who is not present still proposes, and the absent can be named', () => {
    const game = meeting({ board: { italy: ['B', 'B'] } })
    holdVote(game, split([0, 'vice7'], [1, 'gambling5', 'heists6']), [2, 'for'])
    expect(handsOf(game)).toEqual([['vice7'], ['gambling5', 'heists6'], []])
  })
})

describe('the vote', () => {
  const called = (layout, proposal = TWO_AND_ONE, order = [0, 1, 2]) =>
    meeting(layout).play(0, 'propose', proposal).play(0, 'callVote', { order })
  const weightOf = (game, seat, ...extras) =>
    game
      .play(seat, 'vote', ballot('for', ...extras))
      .told('voted')
      .at(-1).vote.weight.total

  test('F7: nobody votes until the Chairman calls it, then one at a time in that order', () => {
    const game = meeting().play(0, 'propose', TWO_AND_ONE)
    expect(game.refusal(1, 'abstain')).toBe('notAsked')
    game.play(0, 'callVote', { order: [2, 0, 1] })
    expect(game.refusal(0, 'abstain')).toBe('notAsked')
    expect(game.play(2, 'vote', ballot('against')).view()).toMatchObject({
      awaited: [0],
      meeting: { votes: [{ seat: 2, side: 'against' }] },
    })
  })

  test.each([
    [[0, 1], undefined],
    [[0, 1, 2], 'orderOfVoters'],
    [[0, 2], 'orderOfVoters'],
    [[0], 'orderOfVoters'],
    [[1, 1], 'orderOfVoters'],
  ])(
    'F7: those with a Boss or Lieutenant in the Committee vote, all of them (%j)',
    (order, why) => {
      const game = meeting({ board: { italy: ['', 'B', 'B'], committee: ['', 'L', 'r'] } })
      expect(game.play(0, 'propose', TWO_AND_ONE).refusal(0, 'callVote', { order })).toBe(why)
    },
  )

  test.each([
    ['the Boss', {}, 6],
    ['two Lieutenants', { committee: ['LL'], italy: ['B'] }, 4],
    ['the Boss, with Muscle that casts nothing', { committee: ['Brb'] }, 6],
    ['two of three Lieutenants in Italy', { italy: ['LL', 'L'] }, 6 + 12],
    ['half the Lieutenants, whatever the Muscle', { italy: ['LLrr', 'L', 'L'] }, 6],
    ['the only Lieutenant beside a Boss', { italy: ['L', 'B'], committee: ['', 'L'] }, 6 + 12],
    ['Britain and N. Africa', { britain: ['L'], africa: ['L'] }, 6 + 3 + 3],
    ['N. Europe', { north: ['L'] }, 6 + 3],
    ['W., C. and E. Europe', { west: ['L'], central: ['L'], east: ['L'] }, 6 + 6 + 6 + 6],
  ])('F8: the weight of %s', (_, board, weight) => {
    expect(weightOf(called({ board }), 0)).toBe(weight)
  })

  test('F8: only the Officials that are shown count, and they can be shown in every vote', () => {
    const game = called({ hands: [['official3', 'official5', 'official9', 'vice1']] })
    expect(game.refusal(0, 'vote', ballot('for', 0, ['vice1']))).toBe('cardsNotHeld')
    expect(game.refusal(0, 'vote', ballot('for', 0, ['official1']))).toBe('cardsNotHeld')
    expect(game.refusal(0, 'vote', ballot('for', 0, ['official3', 'official3']))).toBe(
      'cardsNotHeld',
    )
    expect(weightOf(game, 0, 0, ['official3', 'official5'])).toBe(6 + 8)
    game.play(1, 'vote', ballot('against', 15)).play(2, 'abstain')
    game.play(1, 'propose', TWO_AND_ONE).play(1, 'callVote', { order: [0, 1, 2] })
    expect(weightOf(game, 0, 0, ['official3', 'official5'])).toBe(6 + 8)
  })

  test('F8: money buys a vote a million, on this Split alone, and is gone win or lose', () => {
    const game = holdVote(meeting(), TWO_AND_ONE, [0, 'for', 2], [1, 'against', 3], [2])
    expect(game.told('splitFailed')).toMatchObject([{ tally: { for: 8, against: 9 } }])
    expect(game.view()).toMatchObject({ cash: [13, 12, 15], treasury: 455 + 5 })
    game.play(1, 'propose', TWO_AND_ONE).play(1, 'callVote', { order: [1, 0, 2] })
    expect(game.refusal(1, 'vote', ballot('for', 13))).toBe('sumOutOfRange')
    expect(game.refusal(1, 'vote', ballot('for', -1))).toBe('sumOutOfRange')
    expect(weightOf(game, 1)).toBe(6)
  })

  test('F8: a kept card costs the Chairman 3 votes, and nobody else any', () => {
    const game = called({}, ONE_KEPT)
    expect([weightOf(game, 0), weightOf(game, 1)]).toEqual([3, 6])
  })

  test.each([
    [0, 0],
    [1, 0],
    [2, 1],
  ])('F8: no vote weighs less than 0 (2 − 3, with $%iM spent)', (spend, weight) => {
    const board = { italy: ['B'], committee: ['L'] }
    expect(weightOf(called({ board }, ONE_KEPT), 0, spend)).toBe(weight)
  })

  test('example 4: 6 + 2 + 12 + 4 + 2 − 3 makes 23 votes', () => {
    const layout = { board: { committee: ['BL'], italy: ['L'] }, hands: [['official4']] }
    expect(weightOf(called(layout, ONE_KEPT), 0, 2, ['official4'])).toBe(23)
  })

  test.each([
    ['passes on a tie', 0, 'splitPassed'],
    ['fails by one vote', 1, 'splitFailed'],
  ])('F9: a Split %s, and who abstains adds nothing', (_, spend, outcome) => {
    const game = holdVote(meeting(), TWO_AND_ONE, [0, 'for'], [1, 'against', spend], [2])
    expect(game.told(outcome)).toMatchObject([{ tally: { for: 6, against: 6 + spend } }])
  })

  test('F9: a Split passes when nobody is there to vote', () => {
    const game = holdVote(meeting({ board: { italy: ['B', 'B', 'B'] } }), TWO_AND_ONE)
    expect(handsOf(game)).toEqual([[], ['gambling5', 'heists6'], ['vice7']])
    expect(game.view().phase).toBe('income')
  })
})

describe('a failed Split', () => {
  test('F10: the chair and all three cards go to the heaviest voter against', () => {
    const game = holdVote(meeting(), ONE_KEPT, [0, 'for', 9], [1, 'against'], [2, 'against', 1])
    expect(game.prompt(2)).toMatchObject({ kind: 'propose', cards: DRAWN })
    expect(game.view(0).meeting).toMatchObject({ drawn: null, split: null, votes: [] })
    holdVote(game, ONE_KEPT, ...ABSTAINING)
    expect(handsOf(game)).toEqual([[], ['gambling5'], ['heists6', 'vice7']])
    expect(idleUntil(game, { stage: 'chooseOrder' }).view().awaited).toEqual([2])
    expect(idleUntil(game, { round: 3 }).view().chairman).toBe(2)
  })

  test('F10: among equals, the nearest clockwise from the outgoing Chairman', () => {
    const game = meeting({ seats: 4, chairman: 2 })
    holdVote(game, TWO_AND_ONE, [1, 'against'], [3, 'against'], [2, 'for'], [0])
    expect(game.view().chairman).toBe(3)
  })

  test('F10: whoever has chaired this meeting is passed over', () => {
    const game = holdVote(meeting(), TWO_AND_ONE, [0], [1, 'against'], [2])
    holdVote(game, TWO_AND_ONE, [0, 'against', 9], [1, 'against', 5], [2, 'against'])
    expect(game.view().chairman).toBe(2)
  })

  test('F10: with nobody left, the last to propose stays, and the cards go under the deck', () => {
    const decks = SEEDS.map((seed) => {
      const game = meeting({ rackets: ['vice10'], seed })
      holdVote(game, TWO_AND_ONE, [0], [1, 'against'], [2])
      holdVote(game, TWO_AND_ONE, [0, 'against'], [1], [2])
      expect(game.view()).toMatchObject({ chairman: 1, phase: 'income' })
      expect(handsOf(game)).toEqual([[], [], []])
      return game.view('open').shown.rackets
    })
    expect(variety(decks.map((deck) => deck.at(-1)))).toEqual(['vice10'])
    expect(variety(decks.map(String))).toHaveLength(3 * 2 * 1)
  })
})

describe('a short deck', () => {
  test('F11: the last two cards are split one each, and none counts as kept', () => {
    const game = nextMeeting({ rackets: ['gambling5', 'heists6'] })
    const both = split([1, 'gambling5', 'heists6'], [2])
    expect(game.refusal(0, 'propose', both)).toBe('splitShape')
    holdVote(game, split([1, 'gambling5'], [2, 'heists6']), [0, 'for'], [1], [2])
    expect(game.told('splitPassed')).toMatchObject([{ split: { kept: false }, tally: { for: 6 } }])
  })

  test.each([[[]], [['vice7']]])('F11: with %j there is no Split, but an audit', (rackets) => {
    expect(nextMeeting({ rackets }).view().phase).toBe('income')
    const game = nextMeeting({ rackets, auditor: employed(1) })
    expect(game.view()).toMatchObject({ stage: 'audit', decks: { rackets: rackets.length } })
  })

  test.each([
    [3, 10],
    [4, 11],
    [5, 10],
  ])('F11: if every Split passes, %i players see %i of them in 11 rounds', (seats, splits) => {
    expect(idleUntil(newGame(seats), { phase: 'over' }).told('proposed')).toHaveLength(splits)
  })
})

describe('the Auditor', () => {
  const layout = { auditor: employed(1), board: { italy: ['', 'B'] }, laundered: [0, 0, 40] }
  const voted = () => holdVote(meeting(layout), TWO_AND_ONE, [0], [2])

  test("F12: he takes his victim's cash to the treasury, and is unemployed again", () => {
    expect(voted().play(1, 'sendAuditor', { victim: 2 }).view()).toMatchObject({
      cash: [15, 15, 0],
      laundered: [0, 0, 40],
      treasury: 455 + 15,
      hirelings: { auditor: null },
      phase: 'income',
    })
  })

  test('F12: his employer, though absent, decides whether to send him and to which rival', () => {
    expect(meeting(layout).refusal(1, 'sendAuditor', { victim: 2 })).toBe('notAsked')
    const game = voted()
    expect(game.refusal(0, 'sendAuditor', { victim: 2 })).toBe('notAsked')
    expect(game.refusal(1, 'sendAuditor', { victim: 1 })).toBe('noSuchRival')
    expect(game.play(1, 'holdAuditor').view().hirelings.auditor).toEqual(employed(1))
  })

  test('F12: he can also be sent after a meeting that shared out nothing', () => {
    const game = holdVote(meeting(layout), TWO_AND_ONE, [0, 'against'], [2])
    expect(game.prompt(1)).toMatchObject({ kind: 'audit', victims: [0, 2] })
  })
})
