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
    <h3 class="eyebrow">{{ label }}</h3>
    <ul>
      <li v-for="(step, index) in steps" :key="index" :class="{ shared: others.includes(step) }">
        {{ step }}
      </li>
    </ul>
    <slot />
    <p class="chance">
      <span class="bar" aria-hidden="true">
        <i :style="{ width: `${chance - gain}%` }" /><i
          class="gain"
          :style="{ width: `${gain}%` }"
        />
      </span>
      <span>{{ t('review.chance', { chance }) }}</span>
    </p>
  </div>
</template>

<style scoped>
.point-choice {
  display: grid;
  gap: 0.2rem;
}

li {
  font-weight: 600;
}

.shared {
  color: var(--text-soft);
  font-weight: 400;
}

.chance {
  display: grid;
  grid-template-columns: minmax(2rem, 1fr) minmax(min(7em, 60%), max-content);
  align-items: center;
  gap: var(--space-2);
  font-size: var(--text-sm);
  font-weight: 600;
  text-align: end;
}

.better .eyebrow,
.better .chance {
  color: var(--good);
}

.bar {
  display: flex;
  height: 0.625rem;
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
</style>
