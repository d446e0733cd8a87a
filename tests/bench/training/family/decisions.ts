import { pick, sample } from '#engine/core/random'
import { copy } from '#engine/games/family/bots/beliefs/invent'
import { ballotChoice } from '#engine/games/family/bots/learned/ballots'
import { budgetChoice } from '#engine/games/family/bots/learned/budgets'
import { proposalChoice } from '#engine/games/family/bots/learned/proposals'
import { prospects } from '#engine/games/family/bots/learned/prospects'
import { movesOf } from '#engine/games/family/bots/policy/plan'
import { planTurn } from '#engine/games/family/bots/policy/planner'
import { Position } from '#engine/games/family/bots/policy/position'
import { VoteForecast } from '#engine/games/family/bots/policy/voting'
import { rules } from '#engine/games/family/rules'
import { drawIndex, scores, softmax } from '#engine/search/network'
import { half, play, playUntil } from './game'

/** The chance that a decision is studied, by the rounds left after its own. */
const STUDIED = [0.1, 0.5, 0.25, 0.12, 0.06]
/** The options tried: the network's best, and some others. */
const BEST = 4
const OTHERS = 3
/** Lessons are kept this long, and each new one brings this many old ones back. */
const KEPT = 20_000
const REPEATS = 5

/** The chance to win that one point of a score stands for. Late decisions matter far more. */
const unit = (roundsLeft) => 0.008 + 0.05 / Math.max(1, roundsLeft)

/** The decision that is due, if it is of a kind that a network takes. */
function decisionAt(state, players, seat) {
  const { stage } = state
  const position = new Position(state, players)
  if (stage.name === 'turn') {
    const choice = budgetChoice(position, stage, planTurn(position, stage))
    const take = (on, plan) => {
      for (const move of movesOf(on, on.stage, plan)) play(on, seat, move)
    }
    return { kind: 'budgets', choice, take }
  }
  const forecast = new VoteForecast(position, stage).follow(stage)
  if (stage.name === 'propose') {
    const take = (on, split) => play(on, seat, forecast.proposal(split))
    return { kind: 'proposals', choice: proposalChoice(forecast), take }
  }
  const take = (on, ballot) => play(on, seat, forecast.vote(seat, ballot))
  return { kind: 'ballots', choice: ballotChoice(forecast, seat), take }
}

/** Teaches the networks what each option is worth, by playing every one of them out. */
export class DecisionLearner {
  #lessons = []
  #count = 0
  #prompt

  constructor(pupil, learners, random) {
    Object.assign(this, { pupil, learners, random })
  }

  /** Now and then it studies the pupil's decision, and then takes it by lot, to see more of the game. */
  study(state, players) {
    const { pupil, random } = this
    const { stage, promptId } = state
    const left = state.rounds - state.round
    if (this.#prompt === promptId) return false
    this.#prompt = promptId
    if (!['propose', 'vote', 'turn'].includes(stage.name)) return false
    const [seat] = rules.awaited(state)
    if (players[seat].networks !== pupil.networks) return false
    const chance = STUDIED[Math.min(left, STUDIED.length - 1)] * (stage.name === 'turn' ? 0.6 : 1)
    if (random() > chance) return false

    const { kind, choice, take } = decisionAt(state, players, seat)
    if (choice.all.length < 2) return false
    const scored = scores(pupil.networks[kind], choice)
    const order = [...scored.keys()].sort((a, b) => scored[b] - scored[a])
    const tried = [...order.slice(0, BEST), ...sample(random, order.slice(BEST), OTHERS)]
    const end = left === 0 ? Infinity : half(state) + 1
    const worths = tried.map((index) => {
      const after = copy(state)
      take(after, choice.all[index])
      return prospects(pupil.prospects, playUntil(after, players, end))[seat] / unit(left)
    })
    const options = tried.map((index) => choice.options[index])
    const lesson = { kind, context: choice.context, options, worths }
    this.#lessons[this.#count++ % KEPT] = lesson
    this.#learn(lesson)
    for (let again = REPEATS; again > 0; again--) this.#learn(pick(random, this.#lessons))

    take(state, choice.all[drawIndex(random, softmax(scored.map((score) => 3 * score)))])
    return true
  }

  /** Least squares on the differences between options, with most weight on the best. */
  #learn(lesson) {
    const { kind, worths } = lesson
    const scored = scores(this.pupil.networks[kind], lesson)
    const weights = softmax(scored).map((chance) => 0.7 * chance + 0.3 / scored.length)
    const errors = scored.map((score, index) => worths[index] - score)
    const mean = errors.reduce((sum, error, index) => sum + weights[index] * error, 0)
    const wishes = errors.map((error, index) => weights[index] * (error - mean))
    this.learners[kind].learn(lesson, wishes)
  }
}
