<script setup lang="ts">
import { computed } from 'vue'
import { controller, MAP } from '#engine/games/family/board'
import { suitOf } from '#engine/games/family/cards'
import { stableComputed } from '#renderer/table/stable'
import { seatColour } from '#renderer/ui/seats'
import SeatShape from '#renderer/ui/SeatShape.vue'
import { vExplain } from '#renderer/ui/tip'
import GameIcon from '../art/GameIcon.vue'
import SuitMark from '../art/SuitMark.vue'
import { useSay, useTable } from '../table'
import { money, placeName } from '../words'
import { useMapDraft } from './draft'
import PieceStacks from './PieceStacks.vue'
import { survey, type Spot } from './survey'

const { spot } = defineProps<{ spot: Spot }>()
const { board } = useTable()
const draft = useMapDraft()
const say = useSay()

const area = computed(() => (spot === 'committee' || spot === 'unemployed' ? null : spot))
const boss = computed(() => area.value && controller(draft.pieces, area.value))
const lit = computed(() => draft.targets.some((place) => place === spot))
const suitsHeld = stableComputed(() => board.view.hand?.map(suitOf) ?? [])
const title = computed(() => say(placeName(spot)))
const lines = stableComputed(() => survey({ ...board.view, pieces: draft.pieces }, spot))
const text = computed(() => lines.value.map((line) => say(line)).join('\n'))
const isFront = computed(() => draft.fronts.some((place) => place === spot))
const choosing = computed(() => isFront.value || (draft.active && spot !== 'unemployed'))
const label = computed(() => {
  if (!choosing.value) return title.value
  return `${lit.value ? say('map.putHere', { place: title.value }) : title.value}. ${text.value}`
})

function tap({ target }: MouseEvent): void {
  const aimedAt = (target as Element).closest<HTMLElement>('[data-movable]')?.dataset.movable
  if (spot !== 'unemployed') draft.tap(spot, aimedAt === undefined ? undefined : Number(aimedAt))
}
</script>

<template>
  <button
    v-explain.tap="choosing ? undefined : { title, text }"
    type="button"
    class="spot"
    :class="[spot, { lit: lit || isFront, box: !area }]"
    :aria-label="label"
    :data-spot="spot"
    :data-drop="spot"
    :data-anchor="spot"
    :data-lit="lit || undefined"
    @click="tap"
  >
    <span class="label">
      <span class="name" :style="{ background: boss === null ? undefined : seatColour(boss) }">
        <SeatShape v-if="boss !== null" :seat="boss" />{{ title }}
      </span>
      <span v-if="area" class="facts">
        <b>{{ money(MAP[area].income) }}</b>
        <span><GameIcon name="votes" />{{ MAP[area].votes }}</span>
        <SuitMark
          v-for="suit in MAP[area].bases"
          :key="suit"
          :suit
          :class="{ held: suitsHeld.includes(suit) }"
        />
      </span>
    </span>
    <PieceStacks :spot />
  </button>
</template>

<style scoped>
.spot {
  position: absolute;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.2em;
  width: 31%;
  min-height: max(var(--tap), 18%);
  border-radius: 0.3em;
  line-height: 1.25;
  outline-color: var(--ink);
  outline-offset: 0;
  translate: -50% 0;
}

.africa {
  flex-direction: row;
  align-items: start;
  gap: 0.5em;
  width: 60%;
  min-height: max(var(--tap), 15%);
  translate: none;
}

.label {
  position: relative;
  display: grid;
  border: 1px solid var(--ink-soft);
  background: #fbf4e1;
  box-shadow: 0 1px 2px rgb(0 0 0 / 0.3);
  white-space: nowrap;
}

.name {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.25em;
  padding: 0 0.35em;
  font-weight: 600;
  letter-spacing: 0.02em;
}

.name > svg {
  stroke: none;
  filter: brightness(0.1);
}

.facts {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.25em;
  padding: 1px 0.25em;
  border-top: 1px solid rgb(28 23 18 / 0.25);
  font-weight: 500;
}

.facts .game-icon {
  margin-right: 0.1em;
}

.held {
  margin-inline: 0.1em;
  border-radius: 0.2em;
  box-shadow:
    0 0 0 0.1em #f5c542,
    0 0 0 0.17em var(--ink);
}

.facts b {
  margin-right: 0.15em;
}

.lit .label {
  outline: 0.12em solid var(--oxblood);
}

.spot:active .label {
  outline: 0.3em solid var(--ink);
}

/* A pointer as well as a colour marks where a piece may go. */
.lit .label::before {
  content: '';
  position: absolute;
  top: calc(50% - 0.5em);
  left: -0.85em;
  border: 0.5em solid transparent;
  border-right: 0;
  border-left: 0.7em solid var(--oxblood);
}

.box {
  width: 29%;
  padding: 0.15em 0.15em 0.3em;
  border: 0.25em double var(--brass-400);
  border-radius: 0;
  background: #ece0c2;
  box-shadow:
    0 0 0 1px var(--ink),
    var(--shadow);
  translate: none;
}

.unemployed {
  min-height: max(var(--tap), 13%);
}

.box .label {
  align-self: stretch;
  border: 0;
  background: var(--felt-800);
  box-shadow: none;
  color: var(--brass-200);
}

.box .name {
  padding-inline: 0;
}

.box.lit {
  background: #fffbe6;
}

@container (min-width: 480px) {
  .name {
    padding-inline: 0.6em;
    font-size: 0.9em;
    letter-spacing: 0.12em;
    line-height: 1.5;
    text-transform: uppercase;
  }

  .facts {
    gap: 0.3em;
  }

  .box {
    width: 27%;
    gap: 0.5em;
  }
}
</style>
