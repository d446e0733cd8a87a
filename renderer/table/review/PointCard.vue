<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import UiButton from '../../ui/UiButton.vue'
import type { Adviser } from '../contract'
import { useHint } from '../learn/hint'
import type { Wording } from '../wording'
import PointChoice from './PointChoice.vue'
import type { ShownPoint } from './points'

/** Gains in percentage points, from which a decision gets each of these names. */
const WEIGHTS = { major: 10, real: 4 }

const props = defineProps<{ point: ShownPoint; adviser: Adviser; wording: Wording }>()
defineEmits<{ open: [event: MouseEvent] }>()
const { t } = useI18n()

const gain = computed(() => props.point.chances.advised - props.point.chances.played)
const weight = computed(() => {
  if (!props.point.sure) return 'unsure'
  return gain.value >= WEIGHTS.major ? 'major' : gain.value >= WEIGHTS.real ? 'real' : 'slight'
})
const sentences = (side: 'played' | 'advised'): string[] => props.point[side].map(props.wording.say)

const hint = useHint(props.adviser, () => props.point.known)
// Another host may run another release, whose advice this page's reasons would not explain.
const reason = computed(() => {
  if (!hint.value) return ''
  const hinted = props.adviser.moves(hint.value.moves, props.point.known.view)
  const isSame = JSON.stringify(hinted) === JSON.stringify(props.point.advised)
  return isSame ? props.wording.say(props.adviser.reason(hint.value.reason)) : ''
})
</script>

<template>
  <article class="point-card paper" data-testid="turning-point">
    <header>
      <p class="eyebrow">{{ wording.say(point.position.when) }}</p>
      <p class="weight" :class="weight">{{ t(`review.weight.${weight}`) }}</p>
      <h2>{{ wording.say(point.position.title) }}</h2>
      <p class="facts">{{ point.position.facts.map(wording.say).join(' ') }}</p>
    </header>
    <PointChoice
      data-testid="played"
      :label="t('review.played')"
      :steps="sentences('played')"
      :others="sentences('advised')"
      :chance="point.chances.played"
    />
    <PointChoice
      data-testid="advised"
      :label="t('review.advised')"
      :steps="sentences('advised')"
      :others="sentences('played')"
      :chance="point.chances.advised"
      :gain
    >
      <p v-if="reason" class="facts" data-testid="reason">{{ reason }}</p>
    </PointChoice>
    <p v-if="!point.sure" class="doubt">
      {{ t('review.doubt', Math.max(1, point.chances.margin)) }}
    </p>
    <UiButton icon="play" @click="$emit('open', $event)">{{ t('result.toMoment') }}</UiButton>
  </article>
</template>

<style scoped>
.point-card {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
  padding: min(var(--space-4), 3.5vw);
  border-radius: var(--radius);
  box-shadow:
    inset 0 0 3rem rgb(120 84 30 / 0.2),
    var(--shadow-lg);
  line-height: 1.2;
  overflow-wrap: anywhere;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-1) var(--space-2);
  padding-bottom: var(--space-2);
  border-bottom: 0.25rem double var(--ink);
}

h2,
.facts {
  width: 100%;
}

h2 {
  color: var(--ink);
  font-size: var(--text-lg);
}

.weight {
  padding: 0.15em 0.6em;
  border: 1px solid currentcolor;
  border-radius: 1em;
  color: var(--accent);
  font-size: var(--text-xs);
  font-weight: 600;
}

.major {
  border-color: var(--oxblood);
  background: var(--oxblood);
  color: var(--cream);
}

.slight,
.unsure {
  color: var(--text-soft);
}

.unsure {
  border-style: dashed;
}

.facts,
.doubt {
  color: var(--text-soft);
  font-size: var(--text-sm);
}

.doubt {
  padding: var(--space-1) var(--space-2);
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
}

button {
  margin-top: auto;
}
</style>
