import { flag } from '#engine/search/network'
import { isOpen } from '../../action'
import { hirelingPrice } from '../../hiring'
import { launderingFee, launderingRange } from '../../laundering'
import type { Turn } from '../../schemas'
import { has } from '../policy/places'
import type { Plan } from '../policy/plan'
import type { Position } from '../policy/position'
import { gameFigures, squash, type Choice } from './choice'

/** The parts of the most that may be laundered that are worth comparing. */
const LAUNDERED_PARTS = [1, 0.75, 0.4, 0]
/** A bid this much higher may keep the next player from hiring the Auditor away. */
const OVERBID = 10

/** A plan with and without the Auditor, and with more or less cash kept back. */
export function budgetChoice(position: Position, turn: Turn, plan: Plan): Choice<Plan> {
  const { state, families, roundsLeft } = position
  const { seat } = turn
  const employer = state.hirelings.auditor?.employer
  const spare = plan.cash + plan.auditor
  let toCome = 0
  let richestDone = 0
  let richestToCome = 0
  let rivalsCash = 0
  for (const { seat: rival, cash } of families) {
    if (rival === seat) continue
    rivalsCash += cash
    toCome += flag(has(position.toMove, rival))
    if (has(position.toMove, rival)) richestToCome = Math.max(richestToCome, cash)
    else richestDone = Math.max(richestDone, cash)
  }

  const all = [plan]
  if (isOpen(turn, 'launder') && roundsLeft > 0) {
    const asked = isOpen(turn, 'auditor') ? hirelingPrice(state, seat, 'auditor') : null
    const prices = asked ? [0, asked.min] : [0]
    if (asked && toCome > 0) prices.push(Math.min(asked.max, asked.min + OVERBID))
    for (const auditor of prices.filter((price) => price <= spare)) {
      const { min, max } = launderingRange(spare - auditor)
      for (const part of LAUNDERED_PARTS) {
        const launder = Math.max(min, Math.round(part * max))
        if (all.some((other) => other.auditor === auditor && other.launder === launder)) continue
        all.push({ ...plan, auditor, cash: spare - auditor, launder })
      }
    }
  }

  const options = all.map(({ auditor, cash, launder }) => {
    const employs = auditor > 0 || employer === seat
    const fee = launderingFee(launder, employs)
    const kept = cash - launder - fee
    return [
      launder / 40,
      kept / 40,
      squash(kept, 10),
      (auditor + fee) / 10,
      flag(auditor > 0),
      flag(employs && toCome === 0),
      employs ? richestDone / 40 : 0,
      employs ? 0 : kept / 40,
      squash(kept - Math.max(richestDone, richestToCome / 3), 8),
    ]
  })

  const context = gameFigures(position)
  context.push(
    spare / 60,
    2 * position.family(seat).winChance,
    flag(seat === state.chairman),
    flag(toCome === 0),
    toCome / 3,
    richestDone / 40,
    richestToCome / 80,
    rivalsCash / 150,
    flag(employer === seat),
    flag(employer !== undefined && employer !== seat),
    families.filter(({ player }) => player.networks).length / 4,
  )
  return { all, options, context }
}
