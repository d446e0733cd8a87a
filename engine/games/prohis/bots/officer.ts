import { at } from '#engine/core/at'
import { flag } from '#engine/search/network'
import { IN_WAREHOUSE, TURNS_OVER } from '../cards'
import type { Move, Prompt } from '../schemas'
import { excess, habit, situation, stored, wealth } from './position'
import type { Decision, Position } from './position'
import { suspect, type Suspicion } from './suspicion'

/** In $k. */
const PRICES = [2, 4, 6, 8, 10, 13, 16]

function facingConvoy(position: Position, { dirty, seized, haul }: Suspicion): number[] {
  const { view, ledger } = position
  const shipper = ledger.of(view.turn)
  return situation(position).concat([
    (view.convoy?.turned.length ?? 0) - 3,
    2 * dirty - 1,
    2 * at(seized, 3) - 1,
    at(haul, 3) / 6,
    Math.tanh((wealth(shipper) - wealth(position)) / 15),
    habit(shipper.offered, shipper.stopped, 0.5),
    Math.min(2, stored(shipper.warehouse) / 8),
  ])
}

/** To wave, or to throw one of the controllers in hand. */
export function checkpointDecision(
  position: Position,
  { controllers }: Extract<Prompt, { kind: 'checkpoint' }>,
): Decision {
  const suspicion = suspect(position)
  const moves: Move[] = [{ type: 'wave' }]
  const options = [[1, 0, 0, 0, 0, 0, 0]]
  for (const controller of controllers) {
    const rank = TURNS_OVER[controller]
    const seized = at(suspicion.seized, rank)
    const loss = ((1 - seized) * IN_WAREHOUSE[controller]) / 2
    const ranks = [flag(rank === 1), flag(rank === 2), flag(rank === 3)]
    moves.push({ type: 'throw', controller })
    options.push([0, ...ranks, 2 * seized, at(suspicion.haul, rank) / 3, loss])
  }
  return { network: 'checkpoint', context: facingConvoy(position, suspicion), options, moves }
}

/** To inspect, to accept or to name a price. It names a second only to one who made an offer. */
export function answerDecision(
  position: Position,
  prompt: Extract<Prompt, { kind: 'answer' }>,
): Decision {
  const { view, ledger } = position
  const { offer, price } = ledger.bargaining
  const { controller = 'lieutenant', answers = 1 } = view.convoy?.stop ?? {}
  const suspicion = suspect(position)
  const rank = TURNS_OVER[controller]
  const seized = at(suspicion.seized, rank)
  const haul = at(suspicion.haul, rank)
  const shipper = ledger.of(view.turn)
  const means = stored(shipper.warehouse) + 0.4 * stored(shipper.hand)

  const moves: Move[] = [{ type: 'inspect' }]
  const options = [[1, 2 * seized, haul / 4, 0, 0, 0, 0, 0, 0, 0]]
  if (prompt.accept) {
    moves.push({ type: 'accept' })
    options.push([0, 0, 0, 1, offer / 4, 0, 0, 0, 0, 0])
  }
  for (const sum of prompt.price && (answers === 1 || offer > 0) ? PRICES : []) {
    if (sum <= offer || (price > 0 && sum >= price)) continue
    moves.push({ type: 'namePrice', price: sum })
    const stretch = [Math.abs(sum - haul) / 4, excess(sum - means) / 4, flag(sum - offer < 4)]
    options.push([0, 0, 0, 0, 0, 1, sum / 8, ...stretch])
  }
  const context = facingConvoy(position, suspicion).concat([rank - 2, offer / 6, price / 8])
  return { network: 'answer', context, options, moves }
}
