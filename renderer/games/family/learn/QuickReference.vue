<script setup lang="ts">
import { PRICE, STRENGTH } from '../../../../engine/games/family/board'
import { VOTES } from '../../../../engine/games/family/vote'
import type { Figure } from '../art/figures'
import PieceFigure from '../art/PieceFigure.vue'
import { useSay } from '../table'
import { money } from '../words'

const PIECES: Figure[] = ['boss', 'lieutenant', 'blueMuscle', 'redMuscle', 'liquidator', 'auditor']
const ROWS: Record<string, Partial<Record<Figure, number>>> = {
  strength: STRENGTH,
  votes: VOTES,
  price: PRICE,
}
const TOPICS = ['goal', 'committee', 'income', 'action', 'war', 'deals']
const say = useSay()

function cell(row: string, figure: number | undefined): string {
  if (figure === undefined) return '–'
  return row === 'price' ? money(figure) : `${figure}`
}
</script>

<template>
  <div class="reference">
    <table>
      <thead>
        <tr>
          <td />
          <th v-for="kind in PIECES" :key="kind" scope="col">
            <PieceFigure :kind />
            <span class="name">{{ say(`piece.${kind}`) }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(figures, row) in ROWS" :key="row">
          <th scope="row">{{ say(`reference.${row}`) }}</th>
          <td v-for="kind in PIECES" :key="kind">{{ cell(row, figures[kind]) }}</td>
        </tr>
      </tbody>
    </table>
    <p v-for="topic in TOPICS" :key="topic">
      <b>{{ say(`reference.${topic}.title`) }}</b> {{ say(`reference.${topic}.text`) }}
    </p>
  </div>
</template>

<style scoped>
.reference {
  --piece: min(1.7em, 9vw);
  display: grid;
  gap: 0.35em;
  font-size: clamp(var(--text-xs), 1.9vh, var(--text-md));
  line-height: 1.2;
}

table {
  width: 100%;
  overflow-wrap: anywhere;
  border-collapse: collapse;
  text-align: center;
}

thead th {
  vertical-align: top;
}

svg {
  margin-inline: auto;
}

.name {
  display: block;
  width: min-content;
  margin-inline: auto;
  font-size: min(0.85em, 2.85vw);
  font-weight: 400;
  overflow-wrap: normal;
}

tbody th {
  color: var(--text-soft);
  font-weight: 400;
  text-align: start;
}

tbody tr {
  border-top: 1px solid var(--line);
}

b {
  color: var(--accent);
}
</style>
