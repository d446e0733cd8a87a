import { refDebounced } from '@vueuse/core'
import { computed, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Seat } from '#engine/core/game'
import type { GuestMessage } from '#engine/protocol/guest-messages'
import type { TableView } from '#engine/protocol/host-messages'
import type { Guest } from '../../connection/guest'
import { useTableStore } from '../../connection/table-store'
import { usePartyDialogs } from '../../party/party-dialogs'
import { usePartyStore } from '../../party/party-store'
import { isolated } from '../wording'
import { useWaitedFor } from './waited-for'

/** A player who only reloads is back before this, and nobody need think of replacing them. */
const ABSENCE_MS = 1500

interface Action {
  label: string
  act(): unknown
}

export interface StripStatus {
  text: string
  actions: Action[]
}

export interface StripContext {
  /** Several hands are played from this device. */
  shared(): boolean
  /** Another player on this device whom the table waits for. */
  next(): Guest | undefined
  pass(): void
  openSeats(): void
}

/** The one thing about the seats that this viewer should see to now. */
export function useStripStatus(context: StripContext): ComputedRef<StripStatus | undefined> {
  const { t } = useI18n()
  const store = useTableStore()
  const party = usePartyStore()
  const dialogs = usePartyDialogs()
  const waitedFor = useWaitedFor()

  const absent = computed(() =>
    store.match?.view.awaited.find((seat) => {
      const player = store.table?.players[seat]
      return player?.away && !player.bot
    }),
  )
  const stillAbsent = refDebounced(absent, ABSENCE_MS)

  function named(seat: Seat | null): { name: string } {
    return { name: isolated(store.table?.players[seat ?? -1]?.name ?? '') }
  }

  function sending(label: string, message: GuestMessage): Action {
    return { label, act: () => store.send(message) }
  }

  function ownSeat({ you: { seat, asked }, players }: TableView): StripStatus | undefined {
    if (asked !== null) {
      const withdraw = sending(t('seats.withdraw'), { type: 'withdrawRequest' })
      return { text: t('seats.strip.asked', named(asked)), actions: [withdraw] }
    }
    if (seat !== null && players[seat]?.bot) {
      const takeBack = sending(t('seats.takeBack'), { type: 'handBack', seat })
      return { text: t('seats.strip.stoodIn'), actions: [takeBack] }
    }
  }

  function absentPlayer({ you }: TableView): StripStatus | undefined {
    const seat = absent.value
    if (!you.runs || context.next() || seat === undefined || seat !== stillAbsent.value) return
    const standIn = sending(t('seats.standIn'), { type: 'standIn', seat, level: 'normal' })
    return { text: t('seats.strip.away', named(seat)), actions: [standIn] }
  }

  function slowPlayer({ you, players }: TableView): StripStatus | undefined {
    // The strip would shift the board under a player who is still deciding.
    const deciding = store.seated.some(
      ({ seat }) => seat !== null && waitedFor.value.includes(seat),
    )
    if (deciding || (store.bigScreen && !you.runs)) return
    const seat = players.findIndex(({ slow, away }) => slow && !away)
    if (seat < 0) return
    const actions = [sending(t('seats.nudge'), { type: 'nudge', seat })]
    if (you.runs) actions.push(sending(t('seats.moveFor'), { type: 'moveFor', seat }))
    return { text: t('seats.strip.slow', named(seat)), actions }
  }

  function sharedDevice({ you }: TableView): StripStatus | undefined {
    if (!context.shared()) return
    const next = context.next()
    return {
      text: next ? t('seats.strip.next', named(next.seat)) : t('seats.strip.hand', named(you.seat)),
      actions: [{ label: t('seats.strip.pass'), act: context.pass }],
    }
  }

  function watcher({ you, number }: TableView): StripStatus | undefined {
    if (you.seat !== null || store.bigScreen) return
    const tables = party.hasSeveralTables
      ? [{ label: t('party.allTables'), act: () => dialogs.open('evening') }]
      : []
    if (you.queued !== null) {
      const leave = sending(t('party.queue.leave'), { type: 'stand' })
      return {
        text: t('party.queue.yourPlace', { place: you.queued }),
        actions: [...tables, leave],
      }
    }
    return {
      text: party.hasSeveralTables ? t('party.watching', { number }) : t('seats.strip.watching'),
      actions: [...tables, { label: t('seats.ask'), act: context.openSeats }],
    }
  }

  return computed(() => {
    const { table, match } = store
    if (!table || !match) return undefined
    if (match.view.result) return watcher(table)
    // A watcher nudges from the menu, so that their way to a seat stays in sight.
    const slow = table.you.seat !== null || table.you.runs ? slowPlayer(table) : undefined
    return ownSeat(table) ?? absentPlayer(table) ?? slow ?? sharedDevice(table) ?? watcher(table)
  })
}
