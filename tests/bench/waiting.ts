// How long one person watches bots in a round of The Family. See docs/benchmarks.md.
import { playSolo } from '#tests/main/table/solo-table'

const GAMES = 10

for (const seats of [3, 4, 5]) {
  const seconds = []
  for (const skips of [false, true]) {
    let ms = 0
    for (let number = 1; number <= GAMES; number++) {
      ms += (await playSolo({ seats, number, skips })).roundMs
    }
    seconds.push((ms / GAMES / 1000).toFixed(1))
  }
  console.log(`${seats - 1} bots: ${seconds[0]} s a round, or ${seconds[1]} s skipping every scene`)
}
