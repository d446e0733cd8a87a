import { at } from '#engine/core/at'
import type { Temperament } from '#engine/core/bot'
import { flag } from '#engine/search/network'
import { TURNS_OVER } from '../cards'
import type { Move } from '../schemas'
import { bribeValue } from './bargaining'
import { excess, type Position } from './position'
import { suspect } from './suspicion'

/** In $k: what an inspection must promise beyond a bribe, since it costs the controller. */
const RISK = 3

/** What a temperament adds to a move's score. Adding 1 makes a move e times as likely. */
export function leaning(
  { view, seat, ledger }: Position,
  move: Move,
  temperament: Temperament,
): number {
  const { nerve, greed, spite } = temperament
  const grudge = (): number =>
    excess(spite) * Math.min(2, ledger.bargaining.grudge(seat, view.turn))
  switch (move.type) {
    case 'draw':
      return nerve * flag(view.display[Number(move.from)] === 'illegal')
    case 'ship':
      return 1.5 * nerve * flag(move.cards.includes('illegal'))
    case 'throw':
      return 1.5 * nerve + 2 * grudge()
    case 'inspect':
      return 2 * grudge()
    case 'namePrice':
      return greed * (0.5 + move.price / 4)
    case 'accept':
      return -greed
    case 'offer':
      return (-greed * bribeValue(move)) / 4
    default:
      return 0
  }
}

/** Whether an officer whose price was met inspects all the same, because that promises more. */
export function breaksWord(position: Position, { treachery }: Temperament): boolean {
  const { view, ledger } = position
  const { offer, priceMet } = ledger.bargaining
  if (!(treachery > 0) || view.prompt?.kind !== 'answer' || !priceMet) return false
  const rank = TURNS_OVER[view.convoy?.stop?.controller ?? 'lieutenant']
  // Who pays up has something to hide, so the convoy is taken to be dirty.
  const { haul, dirty } = suspect(position)
  return (at(haul, rank) / dirty) * (1 + treachery / 2) > offer + RISK
}

/** A token offer is no reason to let a suspect convoy go, however loosely a bot plays. */
export function isInsulting(position: Position, move: Move): boolean {
  const { offer, priceMet } = position.ledger.bargaining
  return move.type === 'accept' && !priceMet && offer < at(suspect(position).haul, 3) / 2
}

/** An offer to an officer who has cheated this seat would only tell them what the convoy is worth. */
export function refusesToDeal({ view, seat, ledger }: Position): boolean {
  const officer = view.convoy?.stop?.officer ?? seat
  return view.prompt?.kind === 'offer' && ledger.bargaining.brokenBy(officer, seat)
}
