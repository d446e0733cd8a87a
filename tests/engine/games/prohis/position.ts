import { rules } from '#engine/games/prohis/rules'
import { Position } from '../../position'

const KINDS = ['legal', 'illegal', 'lieutenant', 'captain', 'inspector']

export const many = (count, card) => Array(count).fill(card)

export const pile = (...cards) =>
  Object.fromEntries(KINDS.map((kind) => [kind, cards.filter((card) => card === kind).length]))

export const newGame = (seats, seed) => new Position(rules, seats, { lesson: false }, seed)

/** Seat 0 is to play. `deck` is listed from the top, and a hand that is not given is empty. */
export function position({
  seats = 3,
  seed,
  deck = many(20, 'legal'),
  display = many(4, 'legal'),
  hands = [],
  warehouses = [],
} = {}) {
  const game = newGame(seats, seed)
  const players = game.state.players.map((_, seat) => ({
    hand: pile(...(hands[seat] ?? [])),
    warehouse: pile(...(warehouses[seat] ?? [])),
  }))
  Object.assign(game.state, { deck: deck.toReversed(), display, players, turn: 0 })
  return game
}

/** Seat 1 has stopped seat 0's convoy, whose crates lie in the order given. */
export function stopped(cargo, controller, { hand = [], warehouse = [], ...rest } = {}) {
  const game = position({
    hands: [[...cargo, ...hand], [controller]],
    warehouses: [warehouse],
    ...rest,
  })
  game.play(0, 'ship', { cards: cargo }).play(1, 'throw', { controller }).play(2, 'wave')
  game.state.phase.convoy = [...cargo]
  return game
}

/** The officer is offered nothing, and opens these crates. */
export function inspected(cargo, controller, ...crates) {
  const game = stopped(cargo, controller).play(0, 'offerNothing').play(1, 'inspect')
  for (const index of crates) game.play(1, 'turnOver', { index })
  return game
}
