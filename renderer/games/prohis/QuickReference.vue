<script setup lang="ts">
import { CARDS, IN_HAND, IN_WAREHOUSE } from '../../../engine/games/prohis/cards'
import CardFace from './art/CardFace.vue'
import { cardName, money, turnsOver, useSay } from './words'

const STEPS = ['turn', 'checkpoint', 'bribe', 'inspection', 'end']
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
        <tr>
          <th scope="row">{{ say('warehouse') }}</th>
          <td v-for="card in CARDS" :key="card">{{ money(IN_WAREHOUSE[card]) }}</td>
        </tr>
        <tr>
          <th scope="row">{{ say('hand') }}</th>
          <td v-for="card in CARDS" :key="card">{{ money(IN_HAND[card]) }}</td>
        </tr>
        <tr>
          <th scope="row">{{ say('reference.turnsOver') }}</th>
          <td v-for="card in CARDS" :key="card">{{ turnsOver(card) || '–' }}</td>
        </tr>
      </tbody>
    </table>
    <p v-for="step in STEPS" :key="step">
      <b>{{ say(`reference.${step}.title`) }}</b> {{ say(`reference.${step}.text`) }}
    </p>
  </div>
</template>

<style scoped>
.reference {
  display: grid;
  gap: 0.4em;
  font-size: clamp(var(--text-xs), 2.1vh, var(--text-md));
  line-height: 1.25;
}
table {
  width: 100%;
  max-width: 30rem;
  margin: auto;
  border-collapse: collapse;
  table-layout: fixed;
  text-align: center;
  overflow-wrap: anywhere;
}
thead td {
  width: 24%;
}
tbody tr {
  border-bottom: 1px solid var(--line);
}
tbody th {
  font-weight: 400;
  text-align: start;
}
b,
td {
  color: var(--accent);
  font-weight: 600;
}
</style>
