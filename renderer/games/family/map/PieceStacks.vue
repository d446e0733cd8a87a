<script setup lang="ts">
import type { Seat } from '#engine/core/game'
import { HIRELINGS, isMuscle, type Place } from '#engine/games/family/board'
import { stableComputed } from '#renderer/table/stable'
import { vExplain } from '#renderer/ui/tip'
import type { Figure } from '../art/figures'
import PieceFigure from '../art/PieceFigure.vue'
import { drag } from '../drag'
import { useSay, useTable } from '../table'
import { useMapDraft } from './draft'
import type { Spot } from './survey'

interface Stack {
  kind: Figure
  owner: Seat | null
  ids: number[]
  drafted: boolean
}

const { spot } = defineProps<{ spot: Spot }>()
const { board } = useTable()
const draft = useMapDraft()
const say = useSay()

const stacks = stableComputed(() => {
  const idle = spot === 'unemployed'
  const here = draft.pieces
    .filter((piece) => (idle ? isMuscle(piece) && piece.owner === null : piece.place === spot))
    .sort((a, b) => (a.owner ?? 0) - (b.owner ?? 0))
  const all = new Map<string, Stack>()
  for (const { id, kind, owner } of here) {
    const drafted = draft.moves.some(({ piece }) => piece === id)
    const key = [kind, owner, drafted].join()
    all.set(key, { kind, owner, drafted, ids: [...(all.get(key)?.ids ?? []), id] })
  }
  for (const kind of HIRELINGS) {
    if (idle && !board.view.hirelings[kind])
      all.set(kind, { kind, owner: null, ids: [], drafted: false })
  }
  return [...all].map(([key, stack]) => ({
    ...stack,
    key,
    held: stack.ids.includes(draft.held ?? -1),
    movable: draft.movable.find(({ id }) => stack.ids.includes(id))?.id,
  }))
})

function pickUp(press: PointerEvent, piece: number | undefined): void {
  if (piece === undefined) return
  drag(press, { lift: () => draft.hold(piece), drop: (place) => draft.put(place as Place) })
}
</script>

<template>
  <span
    class="stacks"
    :class="{
      crowded: stacks.length > (spot === 'unemployed' ? 3 : 4),
      packed: stacks.length > 10,
    }"
  >
    <span
      v-for="stack in stacks"
      :key="stack.key"
      v-explain="
        draft.active
          ? undefined
          : { title: say(`piece.${stack.kind}`), text: say(`does.${stack.kind}`) }
      "
      class="stack"
      :class="{
        drafted: stack.drafted,
        held: stack.held,
        movable: stack.movable !== undefined,
      }"
      :data-pieces="stack.ids.join(' ')"
      :data-movable="stack.movable"
      @pointerdown="pickUp($event, stack.movable)"
    >
      <PieceFigure :kind="stack.kind" :owner="stack.owner" />
      <b v-if="stack.ids.length > 1">{{ stack.ids.length }}</b>
    </span>
  </span>
</template>

<style scoped>
.stacks {
  --piece: calc(6px + 5cqmin);
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.15em 0.14em;
}

.crowded {
  --piece: calc(4px + 4.3cqmin);
}

.packed {
  --piece: calc(3px + 3.7cqmin);
}

.stack {
  position: relative;
  border-radius: 0.3em;
  transition: transform var(--quick);
}

.stack > svg {
  position: relative;
  filter: none;
}

.stack::before {
  content: '';
  position: absolute;
  inset: auto -6% -7%;
  height: 16%;
  border-radius: 50%;
  background: rgb(28 23 18 / 0.3);
}

.movable {
  cursor: grab;
  touch-action: none;
}

.drafted {
  background: #fffaf0;
  outline: 2px dashed var(--oxblood);
}

.held {
  z-index: 1;
  background: #fffaf0;
  outline: 2px solid var(--ink);
  transform: translateY(-12%) scale(1.2);
}

b {
  position: absolute;
  top: -0.1em;
  right: -0.2em;
  z-index: 1;
  min-width: 1.1em;
  border-radius: 0.6em;
  background: var(--ink);
  color: #fff;
  font-size: max(10px, 0.85em);
  line-height: 1.1;
}
</style>
