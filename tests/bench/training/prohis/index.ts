import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { Command } from 'commander'
import { pick, seededRandom } from '#engine/core/random'
import { drawIndex, HIDDEN, ROW } from '#engine/search/network'
import { wholeNumber } from '#main/cli/arguments'
import { learnFrom, playGame } from './game'
import { learnByImitation } from './imitation'
import { Learner, newNetwork } from '../learner'
import { addDeceptions, breed, nextGeneration } from './styles'

/** How many figures each network is given. */
const INPUTS = { turn: 68, checkpoint: 48, offer: 58, answer: 54, cargo: 48, prospects: 35 }
const BATCH = 16
const GENERATION = 2000
const REPORT = 10_000
const SEATS = [3, 4, 4, 4, 4, 4, 5, 6]

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]))
const copyOf = (networks) => mapValues(networks, (weights) => Float64Array.from(weights))
const read = (path) => copyOf(JSON.parse(readFileSync(path, 'utf8')))

/** Multiplies the scores of all moves, so that a player keeps closer to its best ones. */
function focused(networks, focus) {
  const scale = (weight, index) =>
    (index < HIDDEN || (index - HIDDEN) % ROW === HIDDEN ? focus : 1) * weight
  const { cargo, prospects, ...decisions } = networks
  return { ...mapValues(decisions, (weights) => weights.map(scale)), cargo, prospects }
}

/** In thousandths, which is as much as play can tell. */
function write(path, networks) {
  const rounded = mapValues(networks, (weights) =>
    [...weights].map((w) => Math.round(1000 * w) / 1000),
  )
  writeFileSync(path, JSON.stringify(rounded) + '\n')
}

/** The pupil's next table. `style` is set when the result should count towards its fitness. */
function leagueTable({ pupil, styles, earlier, rival, exploiter, exploiters }, random) {
  const seats = pick(random, SEATS)
  const among = (rival) => [pupil, ...Array.from({ length: seats - 1 }, rival)]
  const [style, stranger, version] = [pick(random, styles), breed(random), pick(random, earlier)]
  const anyone = () => pick(random, [pupil, pupil, rival ?? version, style.make, stranger.make])
  const tables = [
    { share: 18, name: 'itself', players: among(() => pupil) },
    { share: 20, name: 'evolved', style, players: among(() => style.make) },
    { share: 8, name: 'exploiter', style, players: among(() => pupil).with(1, style.make) },
    { share: 18, name: 'strangers', players: among(() => stranger.make) },
    { share: 4, name: 'earlier', players: among(() => version) },
    { share: rival ? 22 : 0, name: 'rival', players: among(() => rival) },
    { share: 10, name: 'mixed', players: among(anyone) },
  ]
  if (exploiter) {
    const past = pick(random, exploiters)
    tables.push(
      { share: 45, name: 'learning exploiter', players: among(() => pupil).with(0, exploiter) },
      { share: 25, name: 'past exploiter', players: among(() => pupil).with(0, past) },
    )
  }
  return tables[
    drawIndex(
      random,
      tables.map(({ share }) => share),
    )
  ]
}

async function train({
  games,
  seed,
  from,
  against,
  rival,
  imitate,
  deceivers,
  exploiter: hunter,
  focus,
  rate,
  blur,
  out,
}) {
  const random = seededRandom(createHash('sha256').update(seed).digest('hex'))
  const pupil = from ? read(from) : mapValues(INPUTS, (inputs) => newNetwork(inputs, random))
  // It reads convoys and prospects as the pupil does, and learns its own moves.
  const exploiter = hunter && { ...read(hunter), cargo: pupil.cargo, prospects: pupil.prospects }
  const learning = [...Object.values(pupil), ...Object.values(exploiter ?? {})]
  const learners = new Map(learning.map((network) => [network, new Learner(network)]))
  if (imitate) {
    const { default: teacher } = await import(pathToFileURL(imitate).href)
    learnByImitation(teacher, pupil, learners, games, random)
    return write(out, pupil)
  }
  if (deceivers) addDeceptions()
  const styles = Array.from({ length: 30 }, () => breed(random))
  const league = {
    pupil,
    styles,
    earlier: [copyOf(pupil)],
    rival: rival && focused(read(rival), focus),
  }
  if (exploiter) Object.assign(league, { exploiter, exploiters: [copyOf(exploiter)] })
  const victim = against && focused(read(against), focus)
  let wins = {}

  for (let game = 1; game <= games; game++) {
    const { name, players, style } = victim
      ? { name: 'victim', players: [pupil, victim, victim, victim] }
      : leagueTable(league, random)
    const played = playGame(players, pupil, random, { exploiter })
    const left = 1 - game / games
    learnFrom(played, pupil, learners, blur * (1 + left))
    if (game % BATCH === 0) for (const each of learners.values()) each.step(rate * (0.05 + left))

    const { scores, places } = played.result
    if (style) {
      style.games++
      style.lead += scores[1] - scores[0]
    }
    if (players.length === 4) (wins[name] ??= []).push(Number(places[0] === 1))
    if (game % GENERATION === 0) league.styles = nextGeneration(league.styles, random)
    if (exploiter && game % GENERATION === 0) league.exploiters.push(copyOf(exploiter))
    if (game % REPORT === 0 || game === games) {
      league.earlier = [...league.earlier.slice(-7), copyOf(pupil)]
      const shares = mapValues(wins, (won) =>
        Math.round((100 * won.filter(Boolean).length) / won.length),
      )
      console.log(
        `${game} games. The first seat's wins at four seats, in %:`,
        JSON.stringify(shares),
      )
      wins = {}
      write(out, pupil)
    }
  }
  if (!victim) console.log('The fittest style:', JSON.stringify(league.styles[0].style))
}

await new Command('train')
  .description("fit the weights of Prohis's bots by play against a league")
  .option('--games <count>', 'how many to play', wholeNumber(1), 300_000)
  .option('--seed <text>', 'the same seed gives the same weights', 'training')
  .option('--from <file>', 'start from these weights')
  .option('--imitate <module>', 'learn to play as this bot does, in place of the league')
  .option('--rival <file>', 'add these weights to the league')
  .option('--against <file>', 'fit an exploiter: play only among three of these weights')
  .option('--exploiter <file>', 'add these weights to the league, and let them go on learning')
  .option('--deceivers', 'add styles that make token offers, bluff or begin by being honest')
  .option('--focus <number>', 'what --rival and --against multiply their scores by', Number, 1)
  .option('--rate <number>', 'the first learning rate', Number, 0.004)
  .option('--blur <number>', 'the last reward for mixing moves', Number, 0.003)
  .option('--out <file>', 'where the weights go', 'engine/games/prohis/bots/weights.json')
  .action(train)
  .parseAsync()
