import { computed, reactive, shallowRef, watch } from 'vue'
import { afterDraft, targetsOf } from '#engine/games/family/assign'
import type { Place } from '#engine/games/family/board'
import type { Piece } from '#engine/games/family/schemas'
import { stableComputed } from '#renderer/table/stable'
import type { Board } from '../context'
import type { PlanDraft } from './plan'

/** Picking pieces up and putting them down, which edits the plan's moves. */
export interface MovesDraft {
  /** The viewer's pieces, where the plan leaves them. None unless they can be moved. */
  readonly movable: Piece[]
  readonly held: Piece | null
  readonly targets: Place[]
  hold(piece: number): void
  put(place: Place): void
  /** `piece` is the one that the tap fell on, if any. */
  tap(place: Place, piece?: number): void
}

export function createMovesDraft({ view }: Board, plan: PlanDraft): MovesDraft {
  const heldId = shallowRef<number | null>(null)
  const preview = computed(() => {
    const isOpen = !plan.isSending && !plan.isAttacking && !plan.preview?.closed.assign
    return isOpen ? plan.preview : null
  })
  const movable = stableComputed(() => {
    const { pieces = [], draft = [] } = preview.value ?? {}
    return afterDraft(pieces, draft).filter(({ owner, place }) => owner === view.seat && place)
  })
  const held = computed(() => movable.value.find(({ id }) => id === heldId.value) ?? null)
  watch(held, (piece) => piece || (heldId.value = null))

  const targets = stableComputed(() => {
    if (!preview.value || !held.value) return []
    const { pieces, draft } = preview.value
    const { id, place } = held.value
    return targetsOf(pieces, view.seat ?? 0, draft, id, view.houseRules)
      .concat(pieces[id]?.place ?? [])
      .filter((target) => target !== place)
  })

  function put(to: Place): void {
    if (!preview.value || !held.value || !targets.value.includes(to)) return
    const { pieces, draft } = preview.value
    const { id, kind } = held.value
    const from = pieces[id]?.place ?? to
    const others = preview.value.plan.moves.filter((_, index) => draft[index]?.piece !== id)
    plan.edit({ moves: from === to ? others : [...others, { kind, from, to }] })
    heldId.value = null
  }

  /** Pieces are small, so a tap that misses them picks up each kind in turn. */
  function nextKindAt(place: Place): number | null {
    const isMoved = ({ id }: Piece): boolean => preview.value?.pieces[id]?.place !== place
    const there = movable.value.filter((piece) => piece.place === place)
    const kinds = there.filter(
      (piece) =>
        piece ===
        there.find((other) => other.kind === piece.kind && isMoved(other) === isMoved(piece)),
    )
    return kinds[kinds.findIndex(({ id }) => id === heldId.value) + 1]?.id ?? null
  }

  function tap(place: Place, piece?: number): void {
    if (targets.value.includes(place)) put(place)
    else heldId.value = piece === undefined || piece === heldId.value ? nextKindAt(place) : piece
  }

  return reactive({ movable, held, targets, hold: (id: number) => (heldId.value = id), put, tap })
}
