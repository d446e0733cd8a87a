import type { BotSetup } from '#engine/core/bot'
import { AREAS } from '../board'
import { instinct, type Judgement, type Position } from './judgement'
import { Mind } from './mind'
import { has, NOBODY } from './model/ground'
import type { Plan } from './model/plan'
import { SOUND, type Style } from './model/style'
import { Player } from './player'

/** A beginner's eye: income now over votes later, no thought of being attacked, a tight purse. */
const GREEN: Style = {
  ...SOUND,
  prospect: 0.2,
  vote: 0.2,
  voteAhead: 0.01,
  danger: 0.05,
  temptation: 0,
  war: 0.2,
  reserve: 0.5,
  chair: 2,
  zeal: 0.25,
}

/** How much it may fancy or dislike an area for one turn, in $M. */
const WHIM = 4

/** A learner must not be driven off the map before a first turn. */
function spareLearners({ view, world }: Position, plan: Plan): Plan {
  if (!view.lesson) return plan
  const isSpared = (seat: number): boolean => seat !== NOBODY && has(world.toAct, seat)
  plan.attacks.set(plan.attacks.map((rival) => (isSpared(rival) ? NOBODY : rival)))
  if (isSpared(plan.victim)) Object.assign(plan, { victim: NOBODY, liquidator: 0 })
  return plan
}

export function easyBot(setup: BotSetup): Player {
  const { random } = setup
  const judgement = instinct(random)
  const plan: Judgement['plan'] = (position, brief) => {
    const whims = AREAS.map(() => WHIM * (2 * random() - 1))
    return spareLearners(position, judgement.plan(position, { ...brief, whims }))
  }
  return new Player(new Mind(setup, GREEN), { ...judgement, plan }, random)
}
