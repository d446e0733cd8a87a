import { EVEN_TEMPER } from '#engine/core/bot'
import { CAST } from '#engine/core/cast'
import { botMoves } from '#engine/core/playout'
import { newHeader, newHolder } from '#main/saves/game-file'
import { History } from '#main/saves/history'
import { explainerFor, Remarks } from '#main/table/bots/remarks'
import { randomOf, seedOf } from '#tests/engine/seeded'

const PORTRAITS = ['fedora', 'sal', 'widow', 'deacon']

/** Ada and three characters, on a clock that is set by hand. `said` gets each line, with the time. */
export function talkingTable(game, number = 1) {
  const holders = PORTRAITS.map((portrait) =>
    newHolder({ name: CAST[portrait]?.name ?? 'Ada', portrait }),
  )
  const deal = { options: game.schemas.options.parse({}), seed: seedOf(number) }
  const table = {
    time: 0,
    said: [],
    match: { history: new History(game, newHeader(game, deal, '', {}, holders)) },
    clock: { now: () => table.time, after: (_, run) => void queueMicrotask(run) },
    say: (line, to) => table.said.push({ ...line, to, time: table.time }),
  }
  return table
}

/**
 * All that Ada hears in a game among bots of this level, one of which plays for her. A move in the
 * open takes its reading time and a second more, or five more if it is hers.
 */
export async function talkOf(game, level, number) {
  const table = talkingTable(game, number)
  const { history } = table.match
  const { match } = history
  const remarks = new Remarks(table)
  const explainers = PORTRAITS.map((_, seat) => explainerFor(table, seat))
  let why
  const bots = PORTRAITS.map((portrait, seat) => {
    const temperament = CAST[portrait]?.temperament ?? EVEN_TEMPER
    const bot = game.bots[level]({
      seat,
      seats: 4,
      random: randomOf(number * 4 + seat),
      temperament,
    })
    const explained = (question) => (view) => {
      const move = bot[question]?.(view)
      why = move && bot.explain?.(move, view)
      return move
    }
    const observe = (event) => bot.observe?.(event)
    return { observe, decide: explained('decide'), deal: explained('deal') }
  })

  let mark = 0
  async function follow(pauseMs) {
    const { events } = match.report('spectator', mark)
    mark = match.mark
    if (events.length === 0) return
    table.time += pauseMs
    await remarks.on(events)
    for (const event of events) table.time += game.readingTime(event)
  }

  await follow(0)
  for (const { seat, move } of botMoves(match, bots)) {
    history.add({ seat, move })
    if (why) explainers[seat](why)
    await follow(seat === 0 ? 5000 : 1000)
  }
  return { said: table.said.filter(({ to }) => !to), result: match.result, ms: table.time }
}
