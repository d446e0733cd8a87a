import { until } from '@vueuse/core'
import { shallowRef, type ShallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Level } from '#engine/core/bot'
import type { Persona } from '#engine/core/cast'
import { rivalsAt, type LadderTable } from '#engine/core/ladder'
import type { GuestMessage } from '#engine/protocol/guest-messages'
import { loadGame } from '../table/load-game'
import type { GameEntry } from '../table/contract'
import { useOwnerStore } from '../connection/owner-store'
import { useNoticeStore } from '../app/notices'
import { useProfileStore } from '../connection/profile-store'
import { HERE, useTableStore } from '../connection/table-store'
import type { Question } from '../ui/ConfirmDialog.vue'
import { NAMELESS_OWNER } from '../locales/names'

/** If a step of setting up takes longer, the table is shown as it is. */
const SETUP_TIMEOUT = { timeout: 5000 }

/** A bot to seat. With no persona, it gets one by lot. */
export interface Rival {
  level: Level
  persona?: Persona
}

export interface OpenTable {
  /** Asked before a table with guests at it is closed. */
  question: ShallowRef<Question | null>
  host(game: GameEntry): void
  playBots(game: GameEntry, rivals: Rival[], options: object): void
  climb(game: GameEntry, table: LadderTable): void
  learn(game: GameEntry): void
  resume(save: string): void
  resumeEvening(evening: string): void
  close(): void
}

/** The ways from the home screen to one's own table. A host runs one party, so each closes the last. */
export function useOpenTable(): OpenTable {
  const { t } = useI18n()
  const ownerStore = useOwnerStore()
  const profile = useProfileStore()
  const store = useTableStore()
  const { went } = useNoticeStore()
  const question = shallowRef<Question | null>(null)

  function replaceParty(change: () => Promise<unknown>): void {
    async function act(): Promise<void> {
      if (store.preparing) return
      store.preparing = true
      await change().finally(() => (store.preparing = false))
    }
    const guests = ownerStore.desk?.table?.guests ?? 0
    if (guests === 0) return void act()
    const [title, text] = [t('home.close.title'), t('home.close.text', guests)]
    question.value = { title, text, action: t('home.close.action'), act }
  }

  async function open(game: GameEntry, lan: boolean, steps: GuestMessage[]): Promise<void> {
    // First, since opening to the network binds the port anew, which cuts off any download.
    await loadGame(game.id)
    if (!went(await ownerStore.ask({ type: 'openTable', game: game.id, lan }))) return
    store.join(HERE)
    await until(() => store.online).toBe(true, SETUP_TIMEOUT)
    for (const step of steps) store.send(step)
    if (steps.length === 0) return
    await until(() => (lan ? store.seated[0] : store.match)).toBeTruthy(SETUP_TIMEOUT)
  }

  function sit(): GuestMessage {
    return { type: 'sit', name: profile.name || NAMELESS_OWNER, face: profile.face }
  }

  function deal(game: GameEntry, rivals: Rival[], chosen: object): void {
    const bots = rivals.map((rival): GuestMessage => ({ type: 'addBot', ...rival }))
    const options: GuestMessage = { type: 'configure', options: { ...chosen } }
    replaceParty(() => open(game, false, [sit(), ...bots, options, { type: 'start' }]))
  }

  async function resume(save: string): Promise<void> {
    if (went(await ownerStore.ask({ type: 'resume', save }))) store.join(HERE)
  }

  async function resumeEvening(evening: string): Promise<void> {
    if (went(await ownerStore.ask({ type: 'resumeEvening', evening }))) store.join(HERE)
  }

  return {
    question,
    // With no name yet, the host is asked for one on arrival, like anybody else.
    host: (game) => replaceParty(() => open(game, true, profile.name ? [sit()] : [])),
    playBots: deal,
    climb: (game, table) => deal(game, rivalsAt(table), table.options ?? {}),
    learn: (game) =>
      deal(game, Array(game.seats.min - 1).fill({ level: 'easy' }), { lesson: true }),
    resume: (save) =>
      save === ownerStore.desk?.table?.save ? store.join(HERE) : replaceParty(() => resume(save)),
    resumeEvening: (evening) =>
      evening === ownerStore.desk?.table?.id
        ? store.join(HERE)
        : replaceParty(() => resumeEvening(evening)),
    close: () => replaceParty(async () => went(await ownerStore.ask({ type: 'closeTable' }))),
  }
}
