import { useI18n } from 'vue-i18n'
import { useNoticeStore } from '../../app/notices'
import { useTableStore } from '../../connection/table-store'
import { useSound } from '../sound'
import { isolated } from '../wording'

/** Shows each nudge at this table, and chimes if it is for a player on this device. */
export function useNudges(): void {
  const { t } = useI18n()
  const store = useTableStore()
  const notices = useNoticeStore()
  const sound = useSound()

  store.onNudge(({ seat, by }) => {
    const name = isolated(store.table?.players[seat]?.name ?? '')
    const blanks = { name, by: isolated(by ?? '') }
    if (store.seated.some((guest) => guest.seat === seat)) {
      notices.tell(t(by === null ? 'seats.nudged.you' : 'seats.nudged.youBy', blanks), 'bell')
      sound('turn')
      window.backroom?.callAttention()
    } else if (store.bigScreen || (by !== null && by === store.table?.you.name)) {
      notices.tell(t(by === null ? 'seats.nudged.other' : 'seats.nudged.otherBy', blanks), 'bell')
    }
  })
}
