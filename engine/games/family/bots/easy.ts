import type { BotSetup } from '../../../core/bot'
import { AREAS } from '../board'
import { instinct, type Judgement } from './judgement'
import { Mind } from './mind'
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

export function easyBot(setup: BotSetup): Player {
  const { random } = setup
  const judgement = instinct(random)
  const plan: Judgement['plan'] = (position, brief) =>
    judgement.plan(position, { ...brief, whims: AREAS.map(() => WHIM * (2 * random() - 1)) })
  return new Player(new Mind(setup, GREEN), { ...judgement, plan }, random)
}
