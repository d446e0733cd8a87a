import { at } from '#engine/core/at'
import { everySeat, type Seat } from '#engine/core/game'
import { afterDraft } from '../assign'
import { isIn, spareLieutenants, type Area } from '../board'
import { isOfficial, type Card } from '../cards'
import { playableCards, takingsOf } from '../income'
import type { View } from '../schemas'
import type { PublicState } from '../state'
import { voteWeight } from '../vote'
import { liquidatorVictims } from '../war'
import { inPlay, threatsTo, type Threat } from './exposure'

/** Where a seat would stand if the next round began with this position. */
export interface Outlook {
  cash: number
  laundered: number
  /** From its areas and the Rackets that it could play, before any banner. */
  income: number
  /** Before Officials and cash. Null with nobody in the Committee to cast them. */
  votes: number | null
  threats: Threat[]
  /** The rival whose Liquidator can reach its Boss. */
  liquidator: Seat | null
}

export function outlookOf(state: PublicState, seat: Seat, hand: readonly Card[]): Outlook {
  const pieces = inPlay(state)
  const rackets = playableCards(pieces, seat, hand).filter((card) => !isOfficial(card))
  const votes = voteWeight({ pieces, chairman: state.chairman, meeting: null }, seat).total
  const hunts = (rival: Seat): boolean => liquidatorVictims(state, rival).includes(seat)
  return {
    cash: at(state.cash, seat),
    laundered: at(state.laundered, seat),
    income: takingsOf({ ...state, pieces, banners: [] }, seat, rackets, 0).total,
    votes: isIn(pieces, seat, 'committee') ? votes : null,
    threats: threatsTo(state, seat),
    liquidator: everySeat(state.cash.length).find(hunts) ?? null,
  }
}

/** F4: the viewer's outlook with one more Lieutenant in an area. */
export function previewStation(view: View, area: Area): Outlook {
  const seat = view.seat ?? 0
  const { id } = at(spareLieutenants(view.pieces, seat), 0)
  const pieces = afterDraft(view.pieces, [{ piece: id, to: area }])
  return outlookOf({ ...view, pieces }, seat, view.hand ?? [])
}
