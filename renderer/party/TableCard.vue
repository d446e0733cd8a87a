<script setup lang="ts">
import { useId } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PartyTable } from '#engine/protocol/party-view'
import { findGame } from '../games'
import PlayerName from '../ui/PlayerName.vue'
import PlayerPortrait from '../ui/PlayerPortrait.vue'
import UiIcon from '../ui/UiIcon.vue'

defineProps<{
  table: PartyTable
  /** The viewer sits at this table, or watches it. */
  current?: boolean
}>()
const { t } = useI18n()
const titleId = useId()
</script>

<template>
  <section class="table-card" :class="{ current }" :aria-labelledby="titleId">
    <div class="head">
      <h3 :id="titleId">{{ t('party.table', { number: table.number }) }}</h3>
      <p>
        {{ findGame(table.game)?.title ?? table.game }} · {{ t(`party.stages.${table.stage}`) }}
      </p>
    </div>
    <ol v-if="table.seats.length > 0" :aria-label="t('seats.seats')">
      <li v-for="({ name, portrait, person }, seat) in table.seats" :key="name">
        <PlayerPortrait :portrait :seat size="1.75em" />
        <PlayerName :name />
        <UiIcon v-if="person === null" name="bot" :label="t('ui.seat.bot')" />
        <UiIcon
          v-if="table.winners.some((winner) => winner.name === name)"
          class="winner"
          name="crown"
          :label="t('party.winner')"
        />
        <span class="seat-actions"><slot name="seat" :seat /></span>
      </li>
    </ol>
    <p v-else>{{ t('party.emptyTable') }}</p>
    <slot />
  </section>
</template>

<style scoped>
.table-card {
  display: flex;
  flex-direction: column;
  gap: 0.5em;
  min-width: 0;
  padding: 0.75em;
  border: 1px solid var(--line);
  border-radius: var(--radius-lg);
  background: var(--felt-900);
}

.current {
  border-color: var(--accent);
  box-shadow: inset 0 3px var(--accent);
}

.head {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 0.75em;
}

h3 {
  color: var(--accent);
  font: 1.2em / 1.15 var(--font-title);
}

p {
  color: var(--text-soft);
  font-size: 0.875em;
}

ol {
  flex: 1;
}

li,
.seat-actions {
  display: flex;
  align-items: center;
  gap: 0.5em;
}

li {
  min-height: var(--seat-row, 2.25em);
}

li > .ui-icon {
  flex: none;
  color: var(--text-soft);
}

li > .winner {
  color: var(--accent);
}

.seat-actions {
  flex: none;
  gap: 0;
  margin-inline-start: auto;
}
</style>
