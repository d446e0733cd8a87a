<script setup lang="ts">
import { PRICE, STRENGTH } from '#engine/games/family/board'
import { VOTES } from '#engine/games/family/vote'
import type { Figure } from '../art/figures'
import GameIcon from '../art/GameIcon.vue'
import PieceFigure from '../art/PieceFigure.vue'
import { useSay } from '../context'
import { money } from '../words'

const PIECES: Figure[] = ['boss', 'lieutenant', 'blueMuscle', 'redMuscle', 'liquidator', 'auditor']
const ROWS: Record<string, Partial<Record<Figure, number>>> = {
  strength: STRENGTH,
  votes: VOTES,
  price: PRICE,
}
const TOPICS = {
  goal: 'laundered',
  committee: 'gavel',
  income: 'cash',
  action: 'move',
  war: 'war',
  deals: 'deal',
} as const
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
    <p v-for="(icon, topic) in TOPICS" :key="topic">
      <GameIcon :name="icon" />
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

th svg {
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

b,
.game-icon {
  color: var(--accent);
}

.game-icon {
  display: none;
}

/* With room to spare, each topic is a card. */
@media (min-width: 48rem) and (min-height: 40rem) {
  .reference {
    --piece: 3em;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.8em;
    line-height: 1.3;
  }

  table {
    grid-column: 1 / -1;
    table-layout: fixed;
    margin-block: 0.4em;
    font-size: 1.1em;
  }

  .name {
    width: auto;
  }

  p {
    padding: 0.8em 1em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--well);
  }

  .game-icon {
    display: block;
    float: right;
    font-size: 1.6em;
  }

  b {
    display: block;
    margin-bottom: 0.3em;
    font: 1.25em / 1.2 var(--font-title);
  }
}
</style>
