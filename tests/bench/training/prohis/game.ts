import { EVEN_TEMPER } from '#engine/core/bot'
import { inventSeed } from '#engine/core/random'
import { cargoOf } from '#engine/games/prohis/bots/cargo'
import { Ledger } from '#engine/games/prohis/bots/ledger'
import { decisionOf } from '#engine/games/prohis/bots/policy'
import { positionOf } from '#engine/games/prohis/bots/position'
import { prospectsQuestion } from '#engine/games/prohis/bots/prospects'
import { cargoQuestion, guessFor } from '#engine/games/prohis/bots/suspicion'
import { rules } from '#engine/games/prohis/rules'
import { drawIndex, scores, softmax } from '#engine/search/network'

/** In $k: a narrow loss is rewarded as part of a win, which is far less noisy to learn from. */
const NEAR_MISS = 4
/** TD(λ): how much of a step's target comes from the steps after the next. */
const LAMBDA = 0.8

/**
 * Plays one game on the real rules. A player is a set of networks or a maker of bots. Returns the
 * result, and all that the seats which hold `pupil` or `exploiter` can learn from, and the moves of `teacher`.
 */
export function playGame(players, pupil, random, { teacher, exploiter } = {}) {
  const seats = players.length
  const ledger = new Ledger(seats, false)
  const bots = players.map((player, seat) =>
    typeof player === 'function' ? player({ seat, seats, random, temperament: EVEN_TEMPER }) : null,
  )
  function tell(event, audience) {
    ledger.observe(event)
    bots.forEach((bot, seat) => {
      const seen = !audience || audience.only.includes(seat) ? event : audience.others
      if (seen) bot?.observe?.(seen)
    })
  }
  const state = rules.setup(seats, { lesson: false }, inventSeed(random), tell)
  const handicaps = players.map((player, seat) => (bots[seat] ? 1 : player === pupil ? 0 : 0.4))
  const [steps, convoys, examples] = [[], [], []]

  /** A step is a state with its estimate, and the decisions taken in it. */
  function step() {
    if (steps.at(-1)?.id === state.promptId) return steps.at(-1)
    const question = prospectsQuestion(state, ledger, handicaps)
    const chances = softmax(scores(pupil.prospects, question))
    steps.push({ id: state.promptId, question, chances, decisions: [] })
    return steps.at(-1)
  }

  function choose(seat, view) {
    const networks = players[seat]
    const decision = decisionOf(positionOf(view, ledger, networks))
    if ('type' in decision) return decision
    const chances = softmax(scores(networks[decision.network], decision))
    const chosen = drawIndex(random, chances)
    if ((networks === pupil || networks === exploiter) && chances.length > 1) {
      step().decisions.push({ seat, networks, decision, chances, chosen })
      if (view.convoy && convoys.at(-1)?.id !== state.promptId) {
        const truth = guessFor(cargoOf(state.phase.convoy))
        convoys.push({ id: state.promptId, question: cargoQuestion(view, ledger), truth })
      }
    }
    return decision.moves[chosen]
  }

  while (state.phase.name !== 'over') {
    if (state.phase.name === 'turn' && steps.at(-1)?.decisions.length > 0) step()
    const [seat] = rules.awaited(state)
    const view = rules.view(state, seat)
    const move = bots[seat] ? bots[seat].decide(view) : choose(seat, view)
    if (players[seat] === teacher) {
      examples.push({ decision: decisionOf(positionOf(view, ledger, pupil)), view, move })
    }
    const refusal = rules.play(state, seat, move, tell)
    if (refusal) throw new Error(`${JSON.stringify(move)} was refused: ${refusal}`)
  }
  return { result: rules.result(state), steps, convoys, examples }
}

/** Actor-critic. `blur` rewards mixing: a move that is worse by this much is e times rarer. */
export function learnFrom({ result, steps, convoys }, pupil, learners, blur) {
  let target = softmax(result.scores.map((score) => score / NEAR_MISS))
  for (const { id, question, chances, decisions } of steps.toReversed()) {
    const surprise = chances.map((chance, seat) => target[seat] - chance)
    if (id % 2 === 0) learners.get(pupil.prospects).learn(question, surprise)
    for (const { seat, networks, decision, chances, chosen } of decisions) {
      const logs = chances.map((chance) => Math.log(chance + 1e-12))
      const entropy = -chances.reduce((sum, chance, index) => sum + chance * logs[index], 0)
      const wishes = chances.map(
        (chance, index) =>
          surprise[seat] * (Number(index === chosen) - chance) -
          blur * chance * (logs[index] + entropy),
      )
      learners.get(networks[decision.network]).learn(decision, wishes)
    }
    target = chances.map((chance, seat) => chance + LAMBDA * surprise[seat])
  }
  for (const { question, truth } of convoys.filter(({ id }) => id % 2 === 0)) {
    const chances = softmax(scores(pupil.cargo, question))
    const wishes = chances.map((chance, index) => Number(index === truth) - chance)
    learners.get(pupil.cargo).learn(question, wishes)
  }
}
