<script setup lang="ts">
import type { Component } from 'vue'
import { CARDS, IN_HAND, IN_WAREHOUSE } from '#engine/games/prohis/cards'
import CardBack from '../art/CardBack.vue'
import CardFace from '../art/CardFace.vue'
import CargoCrate from '../art/CargoCrate.vue'
import CheckpointBooth from '../art/CheckpointBooth.vue'
import { cardName, money, turnsOver, useSay } from '../words'

/** Each row of figures, beside the mark that it has on a card. */
const FIGURES = [
  {
    key: 'warehouse',
    mark: 'M3 22V9l9-6 9 6v13z',
    cells: CARDS.map((card) => money(IN_WAREHOUSE[card])),
  },
  { key: 'hand', mark: 'M4 4h16v17H4z', cells: CARDS.map((card) => money(IN_HAND[card])) },
  {
    key: 'reference.turnsOver',
    mark: 'M1 12q11-14 22 0-11 14-22 0zm9 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
    cells: CARDS.map((card) => turnsOver(card) || '–'),
  },
]
const STEPS: { step: string; Picture: Component; shows?: object }[] = [
  { step: 'turn', Picture: CardBack },
  { step: 'checkpoint', Picture: CheckpointBooth, shows: { open: false } },
  { step: 'bribe', Picture: CardFace, shows: { card: 'legal' } },
  { step: 'inspection', Picture: CargoCrate },
  { step: 'end', Picture: CardFace, shows: { card: 'illegal' } },
]
const say = useSay()
</script>

<template>
  <div class="reference">
    <table>
      <thead>
        <tr>
          <td />
          <th v-for="card in CARDS" :key="card" scope="col">
            <CardFace :card />
            <span class="sr-only">{{ say(cardName(card)) }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ key, mark, cells } in FIGURES" :key>
          <th scope="row">
            <svg class="mark" :class="key" viewBox="0 0 24 24" aria-hidden="true">
              <path :d="mark" />
            </svg>
            {{ say(key) }}
          </th>
          <td v-for="(cell, index) in cells" :key="index">{{ cell }}</td>
        </tr>
      </tbody>
    </table>
    <ol>
      <li v-for="{ step, Picture, shows } in STEPS" :key="step">
        <component :is="Picture" v-bind="shows" />
        <p>
          <b>{{ say(`reference.${step}.title`) }}</b> {{ say(`reference.${step}.text`) }}
        </p>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.reference {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.8em;
  font-size: clamp(var(--text-xs), 2.1vh, 1.0625rem);
  line-height: 1.25;
}
table {
  width: 100%;
  max-width: 38rem;
  margin: 0 auto auto;
  border-collapse: collapse;
  table-layout: fixed;
  text-align: center;
  overflow-wrap: anywhere;
}
thead td {
  width: min(7.4em, 28vw);
}
thead th {
  padding: 0 min(5px, 0.4vw) 0.3em;
}
tbody tr {
  border-bottom: 1px solid var(--line);
  line-height: 1.5;
}
tbody th {
  font-weight: 400;
  text-align: start;
}
.mark {
  width: 1.1em;
  fill: none;
  stroke: var(--accent);
  stroke-width: 2;
  vertical-align: -0.15em;
}
.mark.warehouse {
  fill: var(--accent);
}
ol {
  display: grid;
  gap: min(0.5em, 0.7vh);
}
li {
  display: flex;
  align-items: center;
  gap: 0.9em;
}
li > svg {
  display: none;
  flex: none;
  width: 2.3em;
  height: 3.2em;
}
p {
  min-width: 0;
}
td {
  white-space: nowrap;
}
b,
td {
  color: var(--accent);
  font-weight: 600;
}

@media (min-height: 46rem) and (min-width: 23rem) {
  li > svg {
    display: block;
  }
}
@media (max-height: 30rem) and (min-width: 35rem) {
  .reference {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.1fr);
    gap: 1em;
  }
}
</style>
