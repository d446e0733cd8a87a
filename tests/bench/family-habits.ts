import { Command } from 'commander'
import { CAST, PERSONAS } from '#engine/core/cast'
import { Match } from '#engine/core/match'
import { playOut } from '#engine/core/playout'
import { sample } from '#engine/core/random'
import { family } from '#engine/games/family/index'
import { wholeNumber } from '#main/cli/arguments'
import { randomOf, seedOf } from '../engine/seeded'

const SEATS = 4

/** Each event of a game among four of the characters, with the character in each seat. */
function* eventsOf(level, number) {
  const cast = sample(randomOf(number), PERSONAS, SEATS).map((persona) => CAST[persona])
  const options = family.schemas.options.parse({})
  const match = new Match(family, { seats: SEATS, options, seed: seedOf(number) })
  const bots = cast.map(({ temperament }, seat) =>
    family.bots[level]({ seat, seats: SEATS, temperament, random: randomOf(8 * number + seat) }),
  )
  playOut(match, bots)
  for (const event of match.report('open').events) yield { event, cast }
}

function habits({ level, games }) {
  const blank = () => ({ games: 0, attacks: 0, asks: 0, asked: 0, kept: 0, broken: 0, wins: 0 })
  const counts = new Map(Object.values(CAST).map((character) => [character, blank()]))
  const table = { offered: 0, agreed: 0, floated: 0 }
  for (let number = 0; number < games; number++) {
    for (const { event, cast } of eventsOf(level, number)) {
      const of = (seat) => counts.get(cast[seat])
      const { type, seat, offer, deal, kept, winners } = event
      if (type in table) table[type]++
      if (type === 'dealt') of(seat).games++
      if (type === 'attacked' || type === 'liquidated') of(seat).attacks++
      if (type === 'judged') of(deal.promiser)[kept ? 'kept' : 'broken']++
      if (type === 'ended') for (const winner of winners) of(winner).wins += 1 / winners.length
      if (type === 'offered' && offer.from === offer.promiser && offer.sum > 0) {
        of(offer.from).asks++
        of(offer.from).asked += offer.sum
      }
    }
  }
  const percent = (part, whole) => `${Math.round((100 * part) / whole)}%`
  const rows = [...counts].map(([{ name }, own]) => [
    name,
    {
      'Strikes a game': (own.attacks / own.games).toFixed(1),
      Asks: `$${(own.asked / own.asks).toFixed(1)}M`,
      'Promises a game': ((own.kept + own.broken) / own.games).toFixed(1),
      Broken: percent(own.broken, own.kept + own.broken),
      Wins: percent(own.wins, own.games),
    },
  ])
  console.table(Object.fromEntries(rows))
  const means = Object.entries(table).map(
    ([type, count]) => `${type} ${(count / games).toFixed(1)}`,
  )
  console.log(`A game: ${means.join(', ')}`)
}

new Command('habits:family')
  .description('print how each character plays The Family, at tables of four')
  .option('--level <level>', 'of all four bots', 'normal')
  .option('--games <count>', 'how many to play', wholeNumber(1), 300)
  .action(habits)
  .parse()
