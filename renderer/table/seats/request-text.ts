import type { SeatRequestView, TableView } from '#engine/protocol/host-messages'
import { isolated } from '../wording'

type Translate = (key: string, blanks: Record<string, string | number>) => string

/** What a request asks for, and what approving it would give away. */
export function requestText(request: SeatRequestView, table: TableView, t: Translate): string {
  const { seat, elsewhere, device, removed } = request
  const asker = isolated(request.name)
  if (seat === null) return t(removed ? 'seats.wantsIn' : 'seats.wantsReturn', { asker })

  const holder = isolated(elsewhere?.player ?? table.players[seat]?.name ?? '')
  if (device !== undefined) return t('seats.wantsSecondHand', { device: isolated(device), holder })
  if (!elsewhere && seat === table.you.seat) return t('seats.wantsYours', { asker, holder })
  if (removed) return t('seats.removedWantsSeat', { asker, holder })
  if (asker === holder) return t('seats.wantsBack', { holder })
  if (elsewhere) return t('seats.wantsSeatAt', { asker, holder, number: elsewhere.table })
  return t('seats.wantsSeat', { asker, holder })
}
