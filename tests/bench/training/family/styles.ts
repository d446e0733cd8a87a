import { USUAL_STYLE } from '#engine/games/family/bots/policy/style'
import { Learner } from '../learner'

/** The weights that place the pieces. The networks take over from the others. */
const NAMES = (
  'envy area nextSplit vote denial presence war unmoved secondBase danger deterrence ' +
  'lieutenant muscle exposure liquidation auditorValue'
).split(' ')
/** The final round, the two before it, and all the earlier ones. */
const STAGES = 4
/** How far a weight is moved, either way, to see which way is better: a factor of e to this. */
const PROBE = 0.4

/** Fits a style for each stage of the game by evolution strategies, in the weights' logarithms. */
export class StyleLearner {
  constructor(from = []) {
    this.learners = Array.from({ length: STAGES }, (_, stage) => {
      const style = from[stage] ?? USUAL_STYLE
      return new Learner(Float64Array.from(NAMES, (name) => Math.log(style[name])))
    })
  }

  get changes() {
    return this.learners.map(({ network }) =>
      Object.fromEntries(NAMES.map((name, index) => [name, Math.exp(network[index])])),
    )
  }

  get styles() {
    return this.changes.map((changes) => ({ ...USUAL_STYLE, ...changes }))
  }

  /** `chanceWith` plays on with the given style, with the same luck each time. */
  probe(roundsLeft, chanceWith, random) {
    const { network, gradient } = this.learners[Math.min(roundsLeft, STAGES - 1)]
    const signs = NAMES.map(() => (random() < 0.5 ? -1 : 1))
    const [up, down] = [PROBE, -PROBE].map((way) => {
      const style = { ...USUAL_STYLE }
      NAMES.forEach((name, index) => (style[name] = Math.exp(network[index] + way * signs[index])))
      return chanceWith(style)
    })
    signs.forEach((sign, index) => (gradient[index] += sign * (up - down)))
  }

  step(rate) {
    for (const learner of this.learners) learner.step(rate)
  }
}
