import { computed, reactive, shallowRef } from 'vue'
import type { Place } from '#engine/games/family/board'
import { attackOptions, previewAttack, withLoss } from '#engine/games/family/planning/attacks'
import type { AttackOption, AttackPreview } from '#engine/games/family/planning/attacks'
import type { MoveOf } from '#engine/games/family/schemas'
import { cheapestLosses } from '#engine/games/family/war'
import { stableComputed } from '#renderer/table/stable'
import type { Board } from '../context'
import type { PlanDraft } from './plan'

/** The attack or liquidation that the player is weighing. */
export interface AttackDraft {
  readonly options: AttackOption[]
  readonly chosen: AttackOption | null
  readonly losses: number[]
  readonly move: MoveOf<'attack' | 'liquidate'> | null
  /** Null while too little is given up. */
  readonly preview: AttackPreview | null
  choose(option: AttackOption): void
  /** Chooses each target in an area in turn. */
  tap(place: Place): void
  toggleLoss(piece: number): void
}

export function keyOf({ rival, area, attack }: AttackOption): string {
  return `${attack ? 'attack' : 'liquidate'} ${area} ${rival}`
}

export function createAttackDraft({ view }: Board, plan: PlanDraft): AttackDraft {
  const options = stableComputed(() =>
    plan.isAttacking && view.prompt?.kind === 'turn' ? attackOptions(view, view.prompt) : [],
  )
  const choice = shallowRef<{ key: string; losses: number[] } | null>(null)
  // Every attack changes the pieces, so a choice made before it lapses.
  const chosenOn = shallowRef(view.pieces)
  const chosen = computed(() => {
    if (chosenOn.value !== view.pieces) return null
    return options.value.find((option) => keyOf(option) === choice.value?.key) ?? null
  })
  const losses = computed(() => choice.value?.losses ?? [])

  const move = computed((): AttackDraft['move'] => {
    if (!chosen.value) return null
    const { attack, area, rival } = chosen.value
    if (!attack) return { type: 'liquidate', victim: rival }
    return { type: 'attack', area, rival, losses: losses.value }
  })

  function choose(option: AttackOption): void {
    const cheapest = option.attack ? cheapestLosses(view.pieces, option.attack) : []
    choice.value = { key: keyOf(option), losses: cheapest }
    chosenOn.value = view.pieces
  }

  function tap(place: Place): void {
    const there = options.value.filter(({ area }) => area === place)
    const next = there[there.findIndex((option) => option === chosen.value) + 1] ?? there[0]
    if (next) choose(next)
  }

  function toggleLoss(piece: number): void {
    const attack = chosen.value?.attack
    if (!attack || !choice.value) return
    const others = losses.value.filter((id) => id !== piece)
    const isNew = others.length === losses.value.length
    const now = isNew ? withLoss(view.pieces, attack, others, piece) : others
    choice.value = { ...choice.value, losses: now }
  }

  const preview = computed(() => move.value && previewAttack(view, move.value))
  return reactive({ options, chosen, losses, move, preview, choose, tap, toggleLoss })
}
