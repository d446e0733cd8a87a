import { useStorage } from '@vueuse/core'
import { computed, reactive, shallowRef, watch } from 'vue'
import { hasTurnAhead, lostBossThisRound } from '#engine/games/family/planning/dry-run'
import { EMPTY_PLAN, previewPlan } from '#engine/games/family/planning/plan'
import type { Plan, PlanPreview } from '#engine/games/family/planning/plan'
import type { Move } from '#engine/games/family/schemas'
import { deviceStorage } from '#renderer/connection/storage'
import { stableComputed } from '#renderer/table/stable'
import type { Board } from '../context'

/** What follows a plan's last step. */
export type Afterwards = 'end' | 'attack'

interface StoredPlan {
  /** The match and round that it is for. */
  turn: string
  plan: Plan
  /** Set once the player has confirmed the plan. */
  committed: Afterwards | null
}

export interface PlanDraft {
  /** Null unless the viewer has a turn to plan. */
  readonly preview: PlanPreview | null
  /** The plan is played, and only attacks are left. */
  readonly isAttacking: boolean
  readonly isSending: boolean
  readonly canUndo: boolean
  edit(change: Partial<Plan>): void
  undo(): void
  commit(afterwards: Afterwards): void
}

/** The plan for the viewer's turn. It is kept in the browser, so a reload loses none of it. */
export function createPlanDraft(board: Board, send: (move: Move) => void): PlanDraft {
  const { view } = board
  const turn = computed(() => `${board.matchId} ${view.round}`)
  const blank = (): StoredPlan => ({ turn: turn.value, plan: EMPTY_PLAN, committed: null })
  const stored = useStorage(`backroom.family.plan.${view.seat}`, blank(), deviceStorage, {
    shallow: true,
    flush: 'sync',
    writeDefaults: false,
    listenToStorageChanges: false,
  })
  const current = computed(() => (stored.value.turn === turn.value ? stored.value : blank()))
  const history = shallowRef<{ plan: Plan; slider: boolean }[]>([])
  watch(turn, () => (history.value = []))

  const isMyTurn = computed(() => view.prompt?.kind === 'turn')
  const bossLost = computed(() => lostBossThisRound(board.events, view.seat ?? 0))
  const preview = stableComputed(() => {
    const isOpen = !board.replay && hasTurnAhead(view)
    return isOpen ? previewPlan(view, current.value.plan, bossLost.value) : null
  })

  /** Null when nothing is to be sent, and `changed` if the position no longer fits the plan. */
  const next = stableComputed((): Move | 'changed' | null => {
    const { plan, committed } = current.value
    if (!committed || !preview.value || !isMyTurn.value) return null
    const { steps, spoilt, launder, closed } = preview.value
    const isOtherSum = closed.launder !== 'stepClosed' && launder.sum !== plan.launder
    if (spoilt.length > 0 || isOtherSum) return 'changed'
    return steps[0] ?? (committed === 'end' ? { type: 'endTurn' } : null)
  })

  function store(plan: Plan, committed: Afterwards | null = null): void {
    stored.value = { turn: turn.value, plan, committed }
  }

  // Each step follows from the view, so none is sent twice after a dropped link or a reload.
  let sent: Move | undefined
  watch(
    [next, () => board.busy],
    ([step, busy]) => {
      if (busy || !step) return
      // The host has refused a step that is still next after its answer.
      if (step === 'changed' || step === sent) return store(current.value.plan)
      sent = step
      send(step)
    },
    { immediate: true, flush: 'post' },
  )

  function edit(change: Partial<Plan>): void {
    if (!preview.value || current.value.committed) return
    const { plan } = preview.value
    // One drag of the slider is undone as one change.
    const slider = 'launder' in change
    if (!(slider && history.value.at(-1)?.slider))
      history.value = [...history.value, { plan, slider }]
    // The preview drops whatever depended on a part that is taken back.
    store(previewPlan(view, { ...plan, ...change }, bossLost.value).plan)
  }

  function undo(): void {
    store(history.value.at(-1)?.plan ?? EMPTY_PLAN)
    history.value = history.value.slice(0, -1)
  }

  function commit(afterwards: Afterwards): void {
    if (!preview.value) return
    sent = undefined
    history.value = []
    store({ ...preview.value.plan, launder: preview.value.launder.sum }, afterwards)
  }

  return reactive({
    preview,
    isSending: computed(() => next.value !== null),
    isAttacking: computed(() => {
      const isPlayed = view.turn?.step === 'war' || current.value.committed === 'attack'
      return isMyTurn.value && isPlayed && next.value === null
    }),
    canUndo: computed(() => JSON.stringify(current.value.plan) !== JSON.stringify(EMPTY_PLAN)),
    edit,
    undo,
    commit,
  })
}
