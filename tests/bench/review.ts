// How long a player waits for their turning points, through the socket. See docs/bots/search.md.
import { EVEN_TEMPER } from '#engine/core/bot'
import { GAMES } from '#engine/games/index'
import { extrasTable } from '#tests/e2e/support/extras'
import { randomOf } from '#tests/engine/seeded'
import { HostProcess, ROOMY } from '#tests/main/host-process'

const NAMES = ['Ada', 'Bruno', 'Carla', 'Dino']

/** Each of them plays as a `normal` bot would, but for its deals. */
async function playOut(players) {
  const random = randomOf(1)
  for (;;) {
    await Promise.all(players.map((player) => player.exchange()))
    const mover = players.find((player) => player.isAwaited)
    if (!mover) return
    const { game, view, log } = mover
    const setup = { seat: view.seat, seats: NAMES.length, random, temperament: EVEN_TEMPER }
    const bot = game.bots.normal(setup)
    for (const event of log) bot.observe?.(event)
    await mover.play(bot.decide(view))
  }
}

const host = await HostProcess.start({ limits: ROOMY, seed: 'review' })
for (const { id } of GAMES.filter(({ search }) => search)) {
  const players = await extrasTable(host, id, ...NAMES)
  await players[0].ask({ type: 'start' })
  await playOut(players)
  for (const player of players) {
    const start = performance.now()
    player.send({ type: 'askReview', match: player.match })
    const { review } = await player.until(({ frames }) =>
      frames.find(({ review }) => ['done', 'failed'].includes(review?.status)),
    )
    const seconds = ((performance.now() - start) / 1000).toFixed(1)
    const gains = review.points.map(
      ({ gain, margin }) => `${(100 * gain).toFixed(1)} ± ${(100 * margin).toFixed(1)}`,
    )
    console.log(`${id}: ${seconds} s for ${review.decisions} decisions. Gains: ${gains.join(', ')}`)
  }
  await Promise.all(players.map((player) => player.close()))
}
await host.dispose()
