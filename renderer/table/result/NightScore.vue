<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Player } from '#engine/protocol/host-messages'
import PlayerName from '../../ui/PlayerName.vue'
import SeatShape from '../../ui/SeatShape.vue'

const COLUMNS = ['games', 'wins', 'points'] as const

const props = defineProps<{ players: readonly Player[] }>()
const { t } = useI18n()

const rows = computed(() =>
  props.players
    .map(({ name, night }, seat) => ({ name, night, seat }))
    .sort((a, b) => b.night.points - a.night.points || b.night.wins - a.night.wins),
)
</script>

<template>
  <table data-testid="night">
    <caption>
      {{
        t('result.pointIs')
      }}
    </caption>
    <thead>
      <tr>
        <th scope="col">{{ t('result.player') }}</th>
        <th v-for="column in COLUMNS" :key="column" scope="col">
          {{ t(`result.${column}Column`) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ name, night, seat } in rows" :key="seat">
        <th scope="row">
          <span><SeatShape :seat /><PlayerName :name /></span>
        </th>
        <td v-for="column in COLUMNS" :key="column">{{ night[column] }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-size: var(--text-sm);
  text-align: end;
  table-layout: fixed;
}

caption,
thead th {
  color: var(--text-soft);
  font-size: var(--text-xs);
}

caption {
  padding-top: var(--space-1);
  caption-side: bottom;
  text-align: start;
}

th {
  font-weight: 500;
}

th:first-child {
  width: 42%;
  text-align: start;
}

th span {
  display: flex;
  align-items: center;
  gap: 0.4em;
}

tbody tr {
  border-top: 1px solid var(--line);
  line-height: 1.7;
}

td:last-child {
  color: var(--accent);
  font-weight: 600;
}
</style>
