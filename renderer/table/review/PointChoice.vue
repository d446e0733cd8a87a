<script setup lang="ts">
import { useI18n } from 'vue-i18n'

withDefaults(
  defineProps<{
    label: string
    steps: readonly string[]
    /** The steps that these are compared with. Those that both have are drawn fainter. */
    others: readonly string[]
    /** To win, in percent. `gain` of it is drawn apart. */
    chance: number
    gain?: number
  }>(),
  { gain: 0 },
)
const { t } = useI18n()
</script>

<template>
  <div class="point-choice" :class="{ better: gain > 0 }">
    <div class="head">
      <h3 class="eyebrow">{{ label }}</h3>
      <p class="chance">{{ t('review.chance', { chance }) }}</p>
    </div>
    <div class="bar" aria-hidden="true">
      <i :style="{ width: `${chance - gain}%` }" />
      <i class="gain" :style="{ width: `${gain}%` }" />
    </div>
    <ul :class="{ several: Math.max(steps.length, others.length) > 1 }">
      <li v-for="(step, index) in steps" :key="index" :class="{ shared: others.includes(step) }">
        {{ step }}
      </li>
    </ul>
    <slot />
  </div>
</template>

<style scoped>
.point-choice {
  display: grid;
  gap: 0.3rem;
}

.head {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  column-gap: var(--space-2);
}

.eyebrow {
  letter-spacing: 0.06em;
}

ul,
.chance {
  font-weight: 600;
}

.better .eyebrow,
.better .chance {
  color: var(--good);
}

.bar {
  display: flex;
  height: 0.5rem;
  overflow: hidden;
  border-radius: 2px;
  background: var(--line);
}

i {
  background: var(--ink-soft);
}

.gain {
  background: #23915a;
}

.several {
  display: grid;
  gap: 0.15em;
  padding-left: 1.1em;
  font-size: var(--text-sm);
  font-weight: 500;
  list-style: disc;
}

.shared {
  color: var(--text-soft);
  font-weight: 400;
  list-style: circle;
}
</style>
