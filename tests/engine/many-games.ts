// Plays random games at every table size. Each must end, with no move refused and a full box.
//   npx tsx tests/engine/many-games.ts [GAMES_A_SIZE=10000] [GAME]
import assert from 'node:assert/strict'
import { between, pick } from '#engine/core/random'
import { subject as family } from './games/family/subject'
import { subject as prohis } from './games/prohis/subject'
import { botsOf, randomOf, seedOf, tableSizes } from './seeded'

const [games = 10_000, only] = process.argv.slice(2)
const unheard = () => {}

/** Views are most of the cost, so between two decisions only one seat may get to deal. */
function nextMove(game, state, bots, random) {
  const anyone = between(random, 0, bots.length - 1)
  const deal = bots[anyone].deal?.(game.view(state, anyone))
  if (deal) return [anyone, deal]
  const seat = pick(random, game.awaited(state))
  return [seat, bots[seat].decide(game.view(state, seat))]
}

function playOne({ game, census, box }, seats, number) {
  const where = `${game.id}, ${seats} seats, seed ${number}`
  const state = game.setup(seats, game.schemas.options.parse({}), seedOf(number), unheard)
  const bots = botsOf(game, seats, number)
  const random = randomOf(number * 8 + seats)
  let moves = 0
  for (; !game.result(state); moves++) {
    const refusal = game.play(state, ...nextMove(game, state, bots, random), unheard)
    if (refusal) assert.fail(`${where}: move ${moves} was refused (${refusal})`)
  }
  assert.deepEqual(census(state), box(seats), `${where}: the box is not as it was`)
  return moves
}

for (const subject of [prohis, family].filter(({ game }) => !only || game.id === only)) {
  for (const seats of tableSizes(subject.game)) {
    let moves = 0
    for (let number = 1; number <= games; number++) moves += playOne(subject, seats, number)
    console.log(`${subject.game.id}, ${seats} seats: ${games} games ended, after ${moves} moves`)
  }
}
