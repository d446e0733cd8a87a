import { EVEN_TEMPER } from '#engine/core/bot'
import { PERSONAS } from '#engine/core/cast'
import { promptFor } from '#engine/core/game'
import { seededRandom } from '#engine/core/random'
import { family } from '#engine/games/family/index'
import { newHeader, newHolder } from '#main/saves/game-file'
import { History } from '#main/saves/history'
import { Bots } from '#main/table/bots/bots'
import { LiveMatch } from '#main/table/match/live-match'
import { randomOf, seedOf } from '#tests/engine/seeded'

/** Jumps from one timer to the next, so that a game's waiting is added up and not sat through. */
class VirtualClock {
  time = 0
  #timers = new Set()

  now = () => this.time

  after(ms, run) {
    const timer = { at: this.time + ms, run }
    this.#timers.add(timer)
    return () => this.#timers.delete(timer)
  }

  runNext() {
    const [timer] = [...this.#timers].sort((a, b) => a.at - b.at)
    this.#timers.delete(timer)
    this.time = timer.at
    timer.run()
  }
}

/** The bots think in this thread, and in no time. */
const worker = {
  newBot({ level, seed, ...setup }) {
    const bot = family.bots[level]({ ...setup, random: seededRandom(seed) })
    return { bot, events: [], heard: 0 }
  },
  async ask(remote, question, view) {
    for (const event of remote.events.slice(remote.heard)) remote.bot.observe(event)
    remote.heard = remote.events.length
    return { move: remote.bot[question](view) }
  },
  forget() {},
}

const unfloated = (move) => (move.type === 'float' ? { ...move, type: 'propose' } : move)

/**
 * The Family at the default pace, with the host's own bot pacing, for a person in seat 0 who
 * decides in no time. They let each scene have its least time before they act, or with `skips` tap it away
 * half a second in. Returns the milliseconds that a round took on average, and each move's time.
 */
export async function playSolo({ seats, number, skips = false }) {
  const clock = new VirtualClock()
  const holders = PERSONAS.slice(0, seats).map((portrait, seat) =>
    newHolder({ name: portrait, portrait, bot: seat === 0 ? null : 'normal' }),
  )
  const deal = { options: family.schemas.options.parse({}), seed: seedOf(number) }
  const history = new History(family, newHeader(family, deal, '', { pace: 'relaxed' }, holders))
  const live = new LiveMatch(history)
  const { match } = history
  const person = family.bots.normal({
    seat: 0,
    seats,
    random: randomOf(number),
    temperament: EVEN_TEMPER,
  })
  const moves = []
  let [seeds, heard, watchedAt, began] = [0, 0, 0, 0]

  function play(seat, prompt, move) {
    const { refused, trial } = live.try(seat, prompt, move)
    if (refused) return refused
    live.keep({ entry: { seat, move }, trial })
    moves.push({ seat, type: move.type, time: clock.time })
    watch()
    bots.wake()
  }

  function watch() {
    for (const event of match.report(0, heard).events) {
      person.observe(event)
      if (event.type === 'roundBegan' && event.round === 1) began = clock.time
      watchedAt = Math.max(watchedAt, clock.time) + family.leastReadingTime(event)
    }
    heard = match.mark
    clock.after(Math.min(watchedAt - clock.time, skips ? 500 : Infinity), () => {
      if (skips) bots.skipScenes(0)
      if (skips || clock.time >= watchedAt) act()
    })
  }

  function act() {
    const { view } = match.report(0, match.mark)
    const offer = view.offers.find(({ to }) => to === 0)
    const move = offer
      ? { type: 'decline', from: offer.from, offer: offer.id }
      : view.awaited.includes(0) && unfloated(person.decide(view))
    if (move) play(0, promptFor(family, view, move).id, move)
    else live.setReady(0)
    bots.wake()
  }

  const bots = new Bots({
    match: live,
    worker,
    clock,
    log(failure) {
      throw new Error(failure)
    },
    newSeed: () => seedOf(number * 100 + ++seeds),
    pace: () => 'relaxed',
    isAttended: (seat) => seat === 0,
    isOnTelevision: () => false,
    play,
    say() {},
  })
  watch()
  bots.wake()
  while (!match.result) {
    await new Promise(setImmediate)
    clock.runNext()
  }
  return { roundMs: (Math.max(clock.time, skips ? 0 : watchedAt) - began) / 11, moves, match }
}
