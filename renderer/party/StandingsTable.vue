<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import PlayerName from '../ui/PlayerName.vue'
import PlayerPortrait from '../ui/PlayerPortrait.vue'
import type { Ranked } from './ranked'

const props = defineProps<{
  ranked: readonly Ranked[]
  /** The viewer's name. Their row is marked, and shown even past `most`. */
  you?: string | null
  /** Shows only this many of the leaders. */
  most?: number
}>()
const { t } = useI18n()

const rows = computed(() =>
  props.ranked.filter(({ name }, index) => index < (props.most ?? Infinity) || name === props.you),
)
</script>

<template>
  <table class="standings-table" data-testid="standings">
    <caption>
      {{
        t('party.standings.scoring')
      }}
    </caption>
    <thead>
      <tr>
        <th scope="col">{{ t('party.standings.player') }}</th>
        <th scope="col">{{ t('party.standings.games') }}</th>
        <th scope="col">{{ t('party.standings.wins') }}</th>
        <th scope="col">{{ t('party.standings.score') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="{ name, portrait, night, score, place } in rows"
        :key="name"
        :aria-current="name === you || undefined"
      >
        <th scope="row">
          <span class="who">
            <span class="place">{{ place }}</span>
            <PlayerPortrait :portrait size="1.4em" />
            <PlayerName :name />
          </span>
        </th>
        <td>{{ night.games }}</td>
        <td>{{ night.wins }}</td>
        <td class="score">{{ score }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
  text-align: end;
}

caption,
thead th {
  color: var(--text-soft);
  font-size: max(var(--text-xs), 0.75em);
}

caption {
  padding-top: 0.5em;
  caption-side: bottom;
  text-align: start;
}

th {
  font-weight: 500;
}

/* The names get all the width that the numbers leave, and no more. */
th:first-child {
  width: 100%;
  max-width: 0;
  text-align: start;
}

thead th + th,
td {
  padding-inline-start: min(1em, 3vw);
  white-space: nowrap;
}

.who {
  display: flex;
  align-items: center;
  gap: 0.5em;
}

.place {
  flex: none;
  width: 1.3em;
  color: var(--text-soft);
  text-align: end;
}

tbody tr {
  border-top: 1px solid var(--line);
  line-height: 1.9;
}

[aria-current] {
  background: var(--well);
  box-shadow: inset 2px 0 var(--accent);
}

tr > :last-child {
  padding-inline-end: 0.25rem;
}

.score {
  color: var(--accent);
  font-weight: 600;
}

@media (max-width: 16rem) {
  .player-portrait,
  tr > :nth-child(3) {
    display: none;
  }
}
</style>
