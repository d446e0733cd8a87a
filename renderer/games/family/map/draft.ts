import { computed, inject, provide, reactive, ref, watch, type InjectionKey } from 'vue'
import { afterDraft, targetsOf } from '../../../../engine/games/family/assign'
import {
  AREAS,
  spareLieutenants,
  type Place,
  type Step,
} from '../../../../engine/games/family/board'
import type { Assignment, Piece, View } from '../../../../engine/games/family/schemas'

/** What the player has laid out on the map and not yet confirmed. The map and the panel share it. */
export interface MapDraft {
  /** The step of the turn that is unfolded. */
  step: Step | null
  moves: Assignment[]
  /** The piece in the player's fingers. */
  held: number | null
  /** The area of the attack that is being weighed. */
  front: Place | null
  /** Every piece, where the draft would leave it. */
  readonly pieces: Piece[]
  readonly movable: Piece[]
  /** Whether a tap on the map is a choice. Otherwise it asks for an explanation. */
  readonly active: boolean
  readonly targets: Place[]
  hold(piece: number): void
  put(place: Place): void
  /** `piece` is the one that the tap fell on, if any. */
  tap(place: Place, piece?: number): void
}

const MAP_DRAFT: InjectionKey<MapDraft> = Symbol('map draft')

export function useMapDraft(): MapDraft {
  return inject(MAP_DRAFT) as MapDraft
}

export function provideMapDraft(view: () => View): MapDraft {
  const step = ref<Step | null>(null)
  const moves = ref<Assignment[]>([])
  const held = ref<number | null>(null)
  const front = ref<Place | null>(null)

  const stationing = computed(() => view().prompt?.kind === 'station')
  const assigning = computed(() => {
    const { prompt } = view()
    return prompt?.kind === 'turn' && prompt.assign !== null
  })
  const active = computed(() => stationing.value || (assigning.value && step.value === 'assign'))
  const pieces = computed(() => afterDraft(view().pieces, moves.value))
  const movable = computed(() => {
    const { seat, pieces: all } = view()
    if (stationing.value) return spareLieutenants(all, seat ?? 0).slice(0, 1)
    return assigning.value ? all.filter(({ owner, place }) => owner === seat && place) : []
  })
  const targets = computed(() => {
    if (stationing.value) return [...AREAS]
    if (held.value === null) return []
    const { seat, pieces: all } = view()
    const home = all[held.value]?.place ?? []
    const now = pieces.value[held.value]?.place
    return targetsOf(all, seat ?? 0, moves.value, held.value)
      .concat(home)
      .filter((place) => place !== now)
  })

  function hold(piece: number): void {
    if (assigning.value) step.value = 'assign'
    held.value = piece
  }

  function put(to: Place): void {
    const piece = stationing.value ? movable.value[0]?.id : held.value
    if (typeof piece !== 'number' || !targets.value.includes(to)) return
    const others = moves.value.filter((move) => move.piece !== piece)
    moves.value = view().pieces[piece]?.place === to ? others : [...others, { piece, to }]
    held.value = null
  }

  /** On a lit place it puts the piece down. Pieces are small, so a miss picks up each kind in turn. */
  function tap(place: Place, aimedAt?: number): void {
    if (targets.value.includes(place)) return put(place)
    if (aimedAt !== undefined && aimedAt !== held.value) return hold(aimedAt)
    if (!active.value) return
    const there = movable.value.filter(({ id }) => pieces.value[id]?.place === place)
    const moved = (id: number): boolean => moves.value.some(({ piece }) => piece === id)
    const choices = there.filter(
      (piece) =>
        piece ===
        there.find(({ kind, id }) => kind === piece.kind && moved(id) === moved(piece.id)),
    )
    held.value = choices[choices.findIndex(({ id }) => id === held.value) + 1]?.id ?? null
  }

  watch([() => view().prompt?.id, assigning], () => {
    moves.value = []
    held.value = null
  })
  watch(step, (now) => now === 'assign' || (held.value = null))

  const parts = { step, moves, held, front, pieces, movable, active, targets, hold, put, tap }
  const draft: MapDraft = reactive(parts)
  provide(MAP_DRAFT, draft)
  return draft
}
