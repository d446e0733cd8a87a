<script setup lang="ts">
import { seatColour } from '#renderer/ui/seats'
import { vExplain } from '#renderer/ui/tip'
import DangerSign from '../art/DangerSign.vue'
import PieceFigure from '../art/PieceFigure.vue'
import { useSay } from '../context'
import type { Stack } from './spots'

defineProps<{ stack: Stack; inCommittee: boolean }>()
const say = useSay()
</script>

<template>
  <span
    class="stack"
    :class="{ owned: stack.owner !== null, votes: inCommittee }"
    :style="stack.owner === null ? undefined : { '--family': seatColour(stack.owner) }"
    :data-stack="stack.owner"
    :data-threat="stack.threat?.needs"
  >
    <b v-if="stack.weight !== null" class="weight">{{ stack.weight }}</b>
    <span
      v-for="{ kind, ids, moved, held, movable } in stack.piles"
      :key="`${kind} ${moved}`"
      v-explain="
        movable === undefined
          ? { title: say(`piece.${kind}`), text: say(`does.${kind}`) }
          : undefined
      "
      class="pile"
      :class="{ moved, held, movable: movable !== undefined }"
      :data-pieces="ids.join(' ')"
      :data-kind="kind"
      :data-movable="movable"
    >
      <PieceFigure :kind :owner="stack.owner" />
      <small v-if="ids.length > 1">{{ `×${ids.length}` }}</small>
    </span>
    <DangerSign v-if="stack.threat" :needs="stack.threat.needs" />
  </span>
</template>

<style scoped>
.stack {
  --piece: 1.6em;
  position: relative;
  display: flex;
  flex: none;
  font-size: 0.625em;
  line-height: 1;
}

.owned {
  border: 1px solid var(--family);
  border-radius: 0.3em;
  background: #0c1211;
  box-shadow: 0 1px 3px rgb(0 0 0 / 0.6);
}

.weight {
  display: grid;
  flex: none;
  place-items: center;
  padding-inline: 0.18em;
  border-radius: 0.2em 0 0 0.2em;
  background: var(--family);
  color: var(--ink);
  font-size: 1.1em;
  font-weight: 700;
}

/* Votes are not strength, so their number is not on the family's colour. */
.votes .weight {
  background: none;
  color: var(--family);
  font-size: 1em;
  font-weight: 600;
}

.pile {
  position: relative;
  padding: 0.08em 0.08em 0;
  border-radius: 0.2em;
  transition: transform var(--quick);
}

.movable {
  cursor: grab;
  touch-action: none;
}

.moved {
  background: #4d5551;
  outline: 1.5px dashed #fffbe6;
  outline-offset: -1px;
}

.held {
  z-index: 1;
  background: #6b736e;
  outline: 2px solid #fffbe6;
  transform: translateY(-15%) scale(1.3);
}

small {
  position: absolute;
  right: -1px;
  bottom: -0.15em;
  padding-inline: 0.08em;
  border-radius: 0.25em;
  background: #0c1211;
  color: #fff;
  font-size: max(8px, 0.72em);
  font-weight: 600;
}

.danger-sign {
  align-self: center;
  width: 1em;
  margin-inline: 0.05em 0.15em;
}
</style>
