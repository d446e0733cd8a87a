<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { rivalsAt, type LadderTable } from '#engine/core/ladder'
import PlayerPortrait from '../../ui/PlayerPortrait.vue'
import UiIcon from '../../ui/UiIcon.vue'

const props = defineProps<{
  table: LadderTable
  number: number
  name: string
  text: string
  state: 'beaten' | 'next' | 'locked'
  /** Shows the table in full. */
  chosen: boolean
}>()
const { t } = useI18n()

const row = useTemplateRef('row')
onMounted(() => props.chosen && row.value?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <button
    ref="row"
    type="button"
    class="ladder-row"
    :class="state"
    :disabled="state === 'locked'"
    :aria-pressed="chosen"
  >
    <span class="number">
      <UiIcon v-if="state === 'beaten'" name="check" :label="t('bots.ladder.beaten')" />
      <UiIcon v-else-if="state === 'locked'" name="lock" :label="t('bots.ladder.locked')" />
      <template v-else>{{ number }}</template>
    </span>
    <span class="name">{{ name }}</span>
    <span v-if="chosen" class="text">{{ text }}</span>
    <span class="rivals">
      <span v-for="{ persona, level } in rivalsAt(table)" :key="persona" class="rival">
        <PlayerPortrait :portrait="persona" />
        <span :class="{ 'sr-only': !chosen }">
          <b>{{ t(`names.${persona}`) }}</b> {{ t(`seats.levels.${level}`) }}
        </span>
      </span>
    </span>
  </button>
</template>

<style scoped>
.ladder-row {
  --portrait: 1.5rem;
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
  width: 100%;
  min-height: var(--tap);
  padding: var(--space-1) var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--felt-900);
  line-height: 1.2;
  text-align: start;
}

.number {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.75rem;
  height: 1.75rem;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
  font-weight: 700;
}

.beaten .number {
  background: var(--brass-plate) var(--brass-300);
  color: var(--ink);
}

.name {
  flex: 1 1 4rem;
  font-weight: 600;
}

.rivals {
  display: flex;
}

.locked {
  color: var(--text-soft);
}

.locked img {
  filter: grayscale(1) brightness(0.7);
}

[aria-pressed='true'] {
  --portrait: 2.75rem;
  padding: var(--space-2) var(--space-2) var(--space-3);
  border-color: var(--brass-300);
  background: var(--felt-700);
}

[aria-pressed='true'] .name {
  color: var(--accent);
  font-family: var(--font-title);
  font-size: var(--text-lg);
  font-weight: 400;
}

.text,
[aria-pressed='true'] .rivals {
  flex-basis: 100%;
  flex-wrap: wrap;
  justify-content: space-evenly;
  gap: var(--space-2) var(--space-1);
  font-size: var(--text-sm);
}

.rival {
  display: grid;
  align-content: start;
  justify-items: center;
  gap: var(--space-1);
  font-size: var(--text-xs);
  text-align: center;
}

.rival b {
  display: block;
}
</style>
