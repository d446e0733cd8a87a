import { Command } from 'commander'
import { EVEN_TEMPER } from '#engine/core/bot'
import { CAST } from '#engine/core/cast'
import { Match } from '#engine/core/match'
import { Bargaining } from '#engine/games/prohis/bots/bargaining'
import { prohis } from '#engine/games/prohis/index'
import { interval, runContest } from '#main/cli/arena-games'
import { wholeNumber } from '#main/cli/arguments'

/** Plays four bots of a level, the first with a temperament. Returns all convoys and who won. */
function watch(level, temperament, games) {
  const make = prohis.bots[level]
  const first = { name: 'first', make: (setup) => make({ ...setup, temperament }) }
  const entrants = [first, ...Array(3).fill({ name: 'other', make })]
  const convoys = []
  const starts = []
  const { players } = runContest({ game: prohis, entrants, games, seed: 'published' }, (played) => {
    const match = new Match(prohis, played.deal)
    const own = played.names.indexOf('first')
    const bargaining = new Bargaining()
    const shipped = new Set()
    for (const { seat, move } of played.moves) {
      const { mark } = match
      match.play(seat, move)
      const { view, events } = match.report('open', mark)
      for (const event of events) {
        bargaining.observe(event)
        if (event.type === 'shipped') {
          const [dirty, early] = [event.cards.includes('illegal'), view.deck > 12]
          const maiden = !shipped.has(seat)
          convoys.push({ size: event.size, dirty, early, maiden, ours: seat === own })
          shipped.add(seat)
        }
        const convoy = convoys.at(-1)
        if (event.type === 'stopped') convoy.threw = event.thrown[own] !== null
        if (event.type === 'stopped') convoy.officer = event.officer === own
        if (event.type === 'offered') convoy.firstOffer ??= event.bribe !== null
        if (event.type === 'namedPrice') convoy.price ??= event.price
        if (event.type === 'inspecting') convoy.betrayed = bargaining.owed
        if (convoy) convoy[event.type] = true
      }
    }
    const { first: starter } = match.report('open').events.find(({ type }) => type === 'began')
    starts.push(match.result.places[starter] === 1)
  })
  return { convoys, starts, wins: players[0].winShare }
}

const whole = (share) => Math.round(100 * share)
function rate(items, holds) {
  const share = items.filter(holds).length / items.length
  const { low, high } = interval(share, items.length)
  return `${whole(share)}% (${whole(low)}–${whole(high)})`
}

function tableOf(level, games) {
  const { convoys, starts } = watch(level, EVEN_TEMPER, games)
  const aGame = (type) => (convoys.filter((convoy) => convoy[type]).length / games).toFixed(1)
  const dirty = (holds) => rate(convoys.filter(holds), ({ dirty }) => dirty)
  return {
    'Convoys a game': aGame('shipped'),
    'Seizures a game': aGame('seized'),
    'Bribes a game': aGame('bribed'),
    'The first player wins': rate(starts, Boolean),
    'Dirty, with a first offer': dirty(({ firstOffer }) => firstOffer),
    'Dirty, without one': dirty(({ firstOffer }) => firstOffer === false),
    ...Object.fromEntries(
      [2, 3, 4].map((n) => [`Dirty, early convoys of ${n}`, dirty((c) => c.early && c.size === n)]),
    ),
    'Stopped, first convoys of 3': rate(
      convoys.filter(({ maiden, size }) => maiden && size === 3),
      ({ stopped }) => stopped,
    ),
  }
}

function characterOf(temperament, games) {
  const { convoys, wins } = watch('normal', temperament, games)
  const stops = convoys.filter(({ officer }) => officer)
  const prices = stops.flatMap(({ price }) => price ?? [])
  return {
    Smuggles: rate(
      convoys.filter(({ ours }) => ours),
      ({ dirty }) => dirty,
    ),
    Throws: rate(
      convoys.filter(({ ours }) => !ours),
      ({ threw }) => threw,
    ),
    Asks: `$${(prices.reduce((sum, price) => sum + price, 0) / prices.length).toFixed(1)}k`,
    'Is bought': rate(stops, ({ bribed }) => bribed),
    'Broken words a game': (stops.filter(({ betrayed }) => betrayed).length / games).toFixed(2),
    Wins: `${whole(wins)}%`,
  }
}

new Command('habits')
  .description('print how the bots of Prohis play at four seats: liveliness, tells and characters')
  .option('--games <count>', 'games a table', wholeNumber(1), 400)
  .action(({ games }) => {
    for (const level of ['normal', 'hard']) console.log(level, tableOf(level, games))
    const rows = Object.values(CAST).map(({ name, temperament }) => [
      name,
      characterOf(temperament, games),
    ])
    console.table(Object.fromEntries(rows))
  })
  .parse()
