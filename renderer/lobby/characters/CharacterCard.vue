<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { CAST, type Persona } from '#engine/core/cast'
import type { Seat } from '#engine/core/game'
import { loadedGames } from '../../table/load-game'
import PlayerPortrait from '../../ui/PlayerPortrait.vue'
import UiIcon from '../../ui/UiIcon.vue'

const TRAITS = ['nerve', 'greed', 'spite'] as const
/** A trait nearer to 0 than this is called middling. */
const MARKED = 0.3

const props = defineProps<{ persona: Persona; seat?: Seat }>()
const { t } = useI18n()

const temperament = computed(() => CAST[props.persona].temperament)
const isTreacherous = computed(() => temperament.value.treachery > 0)
const traits = computed(() =>
  TRAITS.map((trait) => {
    const value = temperament.value[trait]
    const degree = value >= MARKED ? 'high' : value <= -MARKED ? 'low' : 'middle'
    return { trait, degree, width: `${55 + 45 * value}%` }
  }),
)
</script>

<!-- All spans, since the card may be a button's face. Its words come with the first game's. -->
<template>
  <span v-if="loadedGames.size > 0" class="character-card" :data-character="persona">
    <PlayerPortrait :portrait="persona" :seat size="min(3.5rem, 18vw)" />
    <span class="about">
      <span class="name">{{ t(`names.${persona}`) }} <slot /></span>
      <span>{{ t(`bots.${persona}.style`) }}</span>
    </span>
    <span class="traits">
      <span v-for="{ trait, degree, width } in traits" :key="trait">
        <span class="label">{{ t(`bots.traits.${trait}.name`) }}</span>
        <b>{{ t(`bots.traits.${trait}.${degree}`) }}</b>
        <span class="gauge"><span :style="{ width }" /></span>
      </span>
    </span>
    <span class="word" :class="{ treacherous: isTreacherous }">
      <UiIcon :name="isTreacherous ? 'warning' : 'check'" />
      {{ t(isTreacherous ? 'bots.treacherous' : 'bots.loyal') }}
    </span>
  </span>
</template>

<style scoped>
.character-card {
  display: grid;
  grid-template: 1fr auto auto / auto minmax(0, 1fr);
  gap: var(--space-2) min(var(--space-3), 3.5vw);
  padding: min(var(--space-3), 3.5vw);
  border-radius: var(--radius);
  outline: 1px solid var(--brass-600);
  outline-offset: -4px;
  background: var(--cream);
  box-shadow: var(--shadow);
  color: var(--ink);
  font-size: var(--text-sm);
  line-height: 1.25;
  overflow-wrap: anywhere;
  text-align: start;
}

.about,
.traits > * {
  display: grid;
  align-content: start;
}

.name {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0 var(--space-2);
  font-family: var(--font-title);
  font-size: var(--text-lg);
}

.traits,
.word {
  display: flex;
  grid-column: 1 / -1;
}

.traits {
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-3);
}

.traits > * {
  flex: 1 1 3.5rem;
}

.label {
  color: var(--ink-soft);
  font-size: var(--text-xs);
}

.gauge {
  display: flex;
  height: 4px;
  margin-top: 2px;
  background: var(--cream-dark);
}

.gauge > * {
  background: var(--brass-800);
}

.word {
  align-items: center;
  gap: var(--space-1);
  color: var(--ink-good);
  font-weight: 600;
}

.treacherous {
  color: var(--ink-bad);
}
</style>
