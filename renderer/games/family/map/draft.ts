import { computed, inject, provide, reactive, shallowRef, watch, type InjectionKey } from 'vue'
import { afterDraft, targetsOf } from '#engine/games/family/assign'
import { AREAS, spareLieutenants, type Place, type Step } from '#engine/games/family/board'
import type { Assignment, Piece, View } from '#engine/games/family/schemas'
import { attackOptions } from '../turn/attack-options'

/** What the player has laid out on the map and not yet confirmed. The map and the panel share it. */
export interface MapDraft {
  /** The step of the turn that is unfolded. */
  step: Step | null
  moves: Assignment[]
  /** The piece in the player's fingers. */
  held: number | null
  /** The area of the attack that is being weighed. */
  front: Place | null
  /** Where a tap would choose an attack. */
  readonly fronts: Place[]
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

export function provideMapDraft(draft: MapDraft): void {
  provide(MAP_DRAFT, draft)
}

function isAssigning({ prompt }: View): boolean {
  return prompt?.kind === 'turn' && prompt.assign !== null
}

export function createMapDraft(view: () => View): MapDraft {
  const step = shallowRef<Step | null>(null)
  const moves = shallowRef<Assignment[]>([])
  const held = shallowRef<number | null>(null)
  const front = shallowRef<Place | null>(null)
  watch([() => view().prompt?.id, () => isAssigning(view())], () => {
    moves.value = []
    held.value = null
  })
  watch(step, (now) => now === 'assign' || (held.value = null))

  const stationing = computed(() => view().prompt?.kind === 'station')
  const assigning = computed(() => isAssigning(view()))
  const placed = computed(() => view().pieces)
  const active = computed(() => stationing.value || (assigning.value && step.value === 'assign'))
  const pieces = computed(() => afterDraft(placed.value, moves.value))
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
    return targetsOf(all, seat ?? 0, moves.value, held.value, view().houseRules)
      .concat(home)
      .filter((place) => place !== now)
  })

  const fronts = computed(() => {
    const { prompt } = view()
    if (prompt?.kind !== 'turn' || step.value !== 'war') return []
    return attackOptions(view(), prompt).map(({ area }) => area)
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
  function choose(place: Place, aimedAt?: number): void {
    if (targets.value.includes(place)) return put(place)
    if (aimedAt !== undefined && aimedAt !== held.value) return hold(aimedAt)
    const there = movable.value.filter(({ id }) => pieces.value[id]?.place === place)
    const moved = (id: number): boolean => moves.value.some(({ piece }) => piece === id)
    const choices = there.filter(
      (piece) =>
        piece ===
        there.find(({ kind, id }) => kind === piece.kind && moved(id) === moved(piece.id)),
    )
    held.value = choices[choices.findIndex(({ id }) => id === held.value) + 1]?.id ?? null
  }

  function tap(place: Place, aimedAt?: number): void {
    if (fronts.value.includes(place)) front.value = place
    else if (active.value || aimedAt !== undefined) choose(place, aimedAt)
  }

  return reactive({
    step,
    moves,
    held,
    front,
    fronts,
    pieces,
    movable,
    active,
    targets,
    hold,
    put,
    tap,
  })
}
