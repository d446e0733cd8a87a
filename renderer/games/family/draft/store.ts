import { computed, inject, provide, reactive, shallowRef, watch, type InjectionKey } from 'vue'
import { afterDraft } from '#engine/games/family/assign'
import { AREAS, spareLieutenants, type Area } from '#engine/games/family/board'
import { outlookOf, previewStation, type Outlook } from '#engine/games/family/planning/outlook'
import type { Move } from '#engine/games/family/schemas'
import { stableComputed } from '#renderer/table/stable'
import type { MapMarks, Spot } from '../map/spots'
import type { Board } from '../context'
import { createAttackDraft, type AttackDraft } from './attack'
import { createMovesDraft, type MovesDraft } from './moves'
import { createPlanDraft, type PlanDraft } from './plan'

export type PlanSection = 'hire' | 'launder' | 'move'

/** All that the player has laid out and not yet confirmed. The map and the panel share it. */
export interface Draft {
  readonly plan: PlanDraft
  readonly moves: MovesDraft
  readonly attack: AttackDraft
  /** The part of the plan that a small screen shows. */
  section: PlanSection
  /** In set-up, the area chosen for the next Lieutenant. */
  readonly station: Area | null
  /** Where the viewer stands without the draft. */
  readonly now: Outlook
  /** In set-up, where each area would leave them. */
  readonly stations: Record<Area, Outlook> | null
  readonly marks: MapMarks | undefined
  tap(spot: Spot, piece?: number): void
  drop(spot: Spot): void
}

const DRAFT: InjectionKey<Draft> = Symbol('draft')

export function useDraft(): Draft {
  return inject(DRAFT) as Draft
}

export function provideDraft(board: Board, send: (move: Move) => void): Draft {
  const { view } = board
  const seat = view.seat ?? 0
  const plan = createPlanDraft(board, send)
  const moves = createMovesDraft(board, plan)
  const attack = createAttackDraft(board, plan)
  const section = shallowRef<PlanSection>('move')
  const station = shallowRef<Area | null>(null)
  watch(
    () => view.prompt?.id,
    () => (station.value = null),
  )
  watch([() => view.round, () => plan.isSending], () => (section.value = 'move'))

  const now = stableComputed(() => outlookOf(view, seat, view.hand ?? []))
  const stations = computed(() => {
    if (view.prompt?.kind !== 'station' || board.replay) return null
    const previews = AREAS.map((area) => [area, previewStation(view, area)])
    return Object.fromEntries(previews) as Record<Area, Outlook>
  })

  function stationMarks(outlooks: Record<Area, Outlook>): MapMarks {
    const to = station.value
    const spare = spareLieutenants(view.pieces, seat).slice(0, 1)
    const draft = to ? spare.map(({ id }) => ({ piece: id, to })) : []
    return {
      pieces: afterDraft(view.pieces, draft),
      moved: draft.map(({ piece }) => piece),
      choices: [...AREAS],
      chosen: to,
      threats: (to ? outlooks[to] : now.value).threats,
      gains: AREAS.map((area) => ({
        area,
        sum: outlooks[area].income - now.value.income,
        threat: outlooks[area].threats.find((threat) => threat.area === area),
      })),
    }
  }

  const marks = stableComputed((): MapMarks | undefined => {
    if (stations.value) return stationMarks(stations.value)
    if (plan.isAttacking) {
      const areas = attack.options.map(({ area }) => area)
      return { choices: areas, attackable: areas, chosen: attack.chosen?.area }
    }
    if (!plan.preview) return undefined
    const { pieces, draft, outlook, attacks } = plan.preview
    const { movable, held, targets } = moves
    const bought = movable.filter(
      ({ id }) => view.pieces[id]?.owner !== seat || !view.pieces[id].place,
    )
    return {
      pieces: afterDraft(pieces, draft),
      moved: [...draft.map(({ piece }) => piece), ...bought.map(({ id }) => id)],
      movable: movable.map(({ id }) => id),
      held: held?.id,
      targets,
      choices: ['unemployed', ...targets, ...movable.flatMap(({ place }) => place ?? [])],
      attackable: attacks.map(({ area }) => area),
      threats: outlook.threats,
    }
  })

  function tap(spot: Spot, piece?: number): void {
    if (stations.value) station.value = AREAS.find((area) => area === spot) ?? station.value
    else if (spot === 'unemployed') section.value = 'hire'
    else if (plan.isAttacking) attack.tap(spot)
    else moves.tap(spot, piece)
  }

  function drop(spot: Spot): void {
    if (stations.value) tap(spot)
    else if (spot !== 'unemployed') moves.put(spot)
  }

  const draft = reactive({ plan, moves, attack, section, station, now, stations, marks, tap, drop })
  provide(DRAFT, draft)
  return draft
}
