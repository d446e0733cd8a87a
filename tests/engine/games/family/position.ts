import { everySeat } from '#engine/core/game'
import { rules } from '#engine/games/family/rules'
import { Position } from '../../position'
import { CARDS, inOrder, isOfficial } from './box'

const KINDS = { B: 'boss', L: 'lieutenant', b: 'blueMuscle', r: 'redMuscle' }

/**
 * Pieces are written as letters: B is the Boss, L a Lieutenant, and b and r blue and red Muscle.
 * `{ italy: ['BL', '', 'Lr'] }` has seats 0 and 2 in Italy.
 */
class FamilyPosition extends Position {
  /** Each seat's pieces in a place, as letters. */
  at(place) {
    const { pieces, cash } = this.view()
    return cash.map((_, seat) =>
      pieces
        .filter((piece) => piece.owner === seat && piece.place === place)
        .map(({ kind }) => Object.keys(KINDS).find((letter) => KINDS[letter] === kind))
        .join(''),
    )
  }

  /** The ids of some of a seat's pieces in a place. Null for both gives unemployed Muscle. */
  ids(seat, place, letters) {
    const there = this.state.pieces.filter((one) => one.owner === seat && one.place === place)
    return [...letters].map((letter) => take(there, KINDS[letter]).id)
  }

  get unemployedMuscle() {
    return this.view().pieces.filter(({ owner }) => owner === null).length
  }

  get cash() {
    return this.view().cash
  }
}

function take(pieces, kind) {
  const index = pieces.findIndex((piece) => piece.kind === kind)
  if (index < 0) throw new Error(`There is no ${kind} to take`)
  return pieces.splice(index, 1)[0]
}

export function newGame(seats, options, seed) {
  const usual = { lesson: false, rounds: 11, chairman: null }
  return new FamilyPosition(rules, seats, { ...usual, ...options }, seed)
}

/**
 * Round 2, with seat 0 in the chair and $15M each. A Boss who is not on the `board` sits in the
 * Committee, and a Lieutenant who is not has been lost. Decks are listed from the top.
 */
function position(stage, layout) {
  const { seats = 3, seed, board = {}, hands = [], liquidator, auditor, ...rest } = layout
  const free = CARDS.filter((card) => ![...hands.flat(), ...(stage.drawn ?? [])].includes(card))
  const {
    rackets = free.filter((card) => !isOfficial(card)),
    officials = free.filter(isOfficial),
    ...table
  } = rest
  const game = newGame(seats, { chairman: 0 }, seed)
  const { state } = game
  const box = [...state.pieces]
  for (const [place, families] of Object.entries(board)) {
    families.forEach((letters, owner) => {
      for (const letter of letters) {
        const own = box.filter((piece) => (piece.owner ?? owner) === owner && !piece.place)
        Object.assign(take(own, KINDS[letter]), { owner, place })
      }
    })
  }
  for (const piece of box) if (piece.kind === 'boss') piece.place ??= 'committee'
  Object.assign(state.decks, { rackets: rackets.toReversed(), officials: officials.toReversed() })
  state.hands = everySeat(seats).map((seat) => inOrder(hands[seat] ?? []))
  state.hirelings = { liquidator: liquidator ?? null, auditor: auditor ?? null }
  state.treasury = 500 - (table.cash ?? state.cash).reduce((sum, cash) => sum + cash)
  Object.assign(state, { round: 2, stage }, table)
  return game
}

export const NO_SHELTER = { noShelter: true, spentRackets: false }
export const SPENT = { noShelter: false, spentRackets: true }

export const DRAWN = ['gambling5', 'heists6', 'vice7']

/** The Chairman has drawn, and is to propose. */
export function meeting({ drawn = DRAWN, ...layout } = {}) {
  const chaired = [layout.chairman ?? 0]
  const stage = { name: 'propose', drawn: [...drawn], chaired, split: null, order: null, votes: [] }
  return position({ ...stage, floats: 0, floated: false }, layout)
}

/** All are to choose their cards. */
export function income(layout = {}) {
  const choices = Array(layout.seats ?? 3).fill(null)
  return position({ name: 'playCards', choices }, layout)
}

/** The Chairman is to choose between first and last. */
export const action = (layout = {}) => position({ name: 'chooseOrder' }, layout)

/** Seat 0's turn has begun, and the others' are to come. */
export const turn = (layout) => action(layout).play(0, 'chooseOrder', { go: 'first' })

export const employed = (employer, price = 5) => ({ employer, price })

/** As in `split([1, 'vice7'], [2, 'heists6'])`. */
export const split = (...shares) => ({
  shares: shares.map(([seat, ...cards]) => ({ seat, cards })),
})
export const TWO_AND_ONE = split([1, 'gambling5', 'heists6'], [2, 'vice7'])
export const ONE_KEPT = split([1, 'gambling5'], [2, 'heists6'])

export const ballot = (side, spend = 0, officials = []) => ({ side, spend, officials })

/** Puts a Split to those present, who vote as given: `[seat, side, spend]`, in that order. */
export function holdVote(game, proposal, ...votes) {
  const { chairman } = game.view()
  game.play(chairman, 'propose', proposal)
  game.play(chairman, 'callVote', { order: votes.map(([seat]) => seat) })
  for (const [seat, side, spend] of votes) {
    if (side) game.play(seat, 'vote', ballot(side, spend))
    else game.play(seat, 'abstain')
  }
  return game
}

/** Each seat plays these cards, or none. */
export function collect(game, ...played) {
  for (const seat of game.view().awaited)
    game.play(seat, 'playCards', { cards: played[seat] ?? [] })
  return game
}

const IDLE = {
  station: () => ['stopStationing'],
  propose: ({ cards }) => ['propose', split([0, cards[0]], [1, cards[1]])],
  callVote: ({ voters }) => ['callVote', { order: voters }],
  vote: () => ['abstain'],
  audit: () => ['holdAuditor'],
  playCards: () => ['playCards', { cards: [] }],
  chooseOrder: () => ['chooseOrder', { go: 'first' }],
  turn: () => ['endTurn'],
}

/** Everyone does as little as they may, until the view has these fields. */
export function idleUntil(game, fields) {
  const reached = (view) =>
    Object.entries(fields).every(([key, value]) => String(view[key]) === String(value))
  for (let view = game.view(); !reached(view); view = game.view()) {
    const [seat] = view.awaited
    if (seat === undefined) throw new Error(`The game ended before ${JSON.stringify(fields)}`)
    const prompt = game.prompt(seat)
    game.play(seat, ...IDLE[prompt.kind](prompt))
  }
  return game
}
