import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { Command } from 'commander'
import { pick, seededRandom } from '#engine/core/random'
import { copy } from '#engine/games/family/bots/beliefs/invent'
import { figuresOf, prospects } from '#engine/games/family/bots/learned/prospects'
import { rules } from '#engine/games/family/rules'
import { scores, softmax } from '#engine/search/network'
import { wholeNumber } from '#main/cli/arguments'
import { Learner, newNetwork } from '../learner'
import { DecisionLearner } from './decisions'
import { half, playGame, playUntil } from './game'
import { leagueTable, victimsTable } from './league'
import { StyleLearner } from './styles'

/** How many figures each network is given. */
const INPUTS = { prospects: 36, proposals: 41, ballots: 59, budgets: 28 }
const SEATS = [3, 4, 4, 4, 4, 5]
/** How much a forecast is corrected by those after the next one, and not by the next alone. */
const LAMBDA = 0.7
/** Probes of the style a game, by the rounds left. The earliest rounds share one style. */
const PROBES = [0, 3, 2, 0.3]
const NETWORK_BATCH = 6
const STYLE_BATCH = 250
const GENERATION = 5000

/** Temporal-difference learning, from the end of the game backwards. Returns the loss on its result. */
function learnProspects(learner, { states, last }) {
  const result = prospects(learner.network, last)
  let target = result
  let loss = 0
  for (const state of states.toReversed()) {
    const figures = figuresOf(state)
    const chances = softmax(scores(learner.network, figures))
    learner.learn(
      figures,
      chances.map((chance, seat) => target[seat] - chance),
    )
    target = chances.map((chance, seat) => LAMBDA * target[seat] + (1 - LAMBDA) * chance)
    loss -= chances.reduce((sum, chance, seat) => sum + result[seat] * Math.log(chance), 0)
  }
  return loss / states.length
}

/** Replays Action phases of the game with the pupil's style moved this way and that. */
function learnStyles(styles, network, { states }, [pupil, ...rivals], random) {
  for (const state of states.filter((one) => half(one) % 2 === 1)) {
    const left = state.rounds - state.round
    const chanceWith = (style) => {
      const players = [{ ...pupil, styles: [style] }, ...rivals]
      return prospects(network, playUntil(copy(state), players, half(state) + 1))[0]
    }
    for (let due = PROBES[left] ?? PROBES.at(-1); due > random(); due--) {
      styles.probe(left, chanceWith, random)
    }
  }
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]))

function write(path, networks, styles) {
  const weights = { ...mapValues(networks, (network) => [...network]), styles }
  const round = (_, value) => (typeof value === 'number' ? Math.round(1000 * value) / 1000 : value)
  writeFileSync(path, JSON.stringify(weights, round) + '\n')
}

function train({ games, seed, from, against, rate, styleRate, out }) {
  const random = seededRandom(createHash('sha256').update(seed).digest('hex'))
  const start = from && JSON.parse(readFileSync(from, 'utf8'))
  const all = mapValues(INPUTS, (inputs, name) =>
    start?.[name] ? Float64Array.from(start[name]) : newNetwork(inputs, random),
  )
  const learners = mapValues(all, (network) => new Learner(network))
  const styles = new StyleLearner(start?.styles)
  const { prospects, ...networks } = all
  const pupil = { prospects, networks, styles: styles.styles }
  const decisions = new DecisionLearner(pupil, learners, random)
  const earlier = [structuredClone(pupil)]
  let report = {}

  for (let game = 1; game <= games; game++) {
    const seats = against ? 4 : pick(random, SEATS)
    const { name, players } = against
      ? victimsTable(pupil, earlier[0], seats, random)
      : leagueTable(pupil, earlier.slice(-4), seats, random)
    const played = playGame(players, random, (state) => decisions.study(state, players))
    const loss = learnProspects(learners.prospects, played)
    learnStyles(styles, prospects, played, players, random)
    const left = 1.03 - game / games
    if (game % NETWORK_BATCH === 0)
      for (const each of Object.values(learners)) each.step(rate * left)
    if (game % STYLE_BATCH === 0) {
      styles.step(styleRate * left)
      pupil.styles = styles.styles
    }

    if (seats === 4) {
      ;(report[name] ??= []).push(Number(rules.result(played.last).places[0] === 1))
      ;(report.loss ??= []).push(loss)
    }
    if (game % GENERATION === 0 || game === games) {
      const mean = (values) => (values.reduce((a, b) => a + b) / values.length).toFixed(3)
      const means = Object.entries(report).map(([key, values]) => `${key} ${mean(values)}`)
      console.log(`${game} games. At four seats: ${means.sort().join(', ')}`)
      report = {}
      earlier.push(structuredClone(pupil))
      write(out, all, styles.changes)
    }
  }
}

new Command('train:family')
  .description("fit the networks and the styles of The Family's bots by play against a league")
  .option('--games <count>', 'how many to play', wholeNumber(1), 120_000)
  .option('--seed <text>', 'the same seed gives the same weights', 'training')
  .option('--from <file>', 'start from these weights')
  .option('--against', 'fit an exploiter: play only among the weights of --from')
  .option('--rate <number>', "the networks' first learning rate", Number, 0.003)
  .option('--style-rate <number>', "the styles' first learning rate", Number, 0.03)
  .option('--out <file>', 'where the weights go', 'engine/games/family/bots/learned/weights.json')
  .action(train)
  .parse()
