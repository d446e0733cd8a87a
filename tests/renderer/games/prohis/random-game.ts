import { Match } from '#engine/core/match'
import { prohis } from '#engine/games/prohis/index'
import { botsOf, seedOf } from '#tests/engine/seeded'

/** A four-seat game at random. Yields each move just before it is played. */
export function* randomGame(seed: number) {
  const match = new Match(prohis, { seats: 4, options: { lesson: false }, seed: seedOf(seed) })
  const bots = botsOf(prohis, 4, seed)
  while (!match.result) {
    const [seat] = match.awaited
    const move = bots[seat].decide(match.report(seat).view)
    yield { match, seat, move }
    match.play(seat, move)
  }
}
