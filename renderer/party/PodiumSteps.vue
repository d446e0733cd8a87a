<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import PlayerName from '../ui/PlayerName.vue'
import PlayerPortrait from '../ui/PlayerPortrait.vue'
import UiIcon from '../ui/UiIcon.vue'
import type { Ranked } from './ranked'

const props = defineProps<{ ranked: readonly Ranked[] }>()
const { t } = useI18n()

/** Equals share a step, and the step below them stays empty. */
const steps = computed(() =>
  [1, 2, 3].map((place) => ({ place, people: props.ranked.filter((one) => one.place === place) })),
)
</script>

<template>
  <ol class="podium-steps" :aria-label="t('party.podium.label')" data-testid="podium">
    <li v-for="{ place, people } in steps" :key="place" :class="`place-${place}`">
      <div class="people" :class="{ shared: people.length > 1 }">
        <UiIcon v-if="place === 1" name="crown" />
        <div v-for="{ name, portrait } in people" :key="name" class="person">
          <PlayerPortrait :portrait />
          <PlayerName :name />
        </div>
      </div>
      <div class="step">
        <span class="place">{{ place }}</span>
        <span v-if="people[0]" class="score">{{ t('party.points', people[0].score) }}</span>
      </div>
    </li>
  </ol>
</template>

<style scoped>
.podium-steps {
  position: relative;
  display: grid;
  grid-template: 'second first third' / minmax(0, 1fr) minmax(0, 1.15fr) minmax(0, 1fr);
  align-items: end;
  gap: 0.25em;
  padding-top: 1em;
  border-bottom: 0.25em solid var(--brass-800);
  text-align: center;
}

.podium-steps::before {
  content: '';
  position: absolute;
  inset: 0;
  background: repeating-conic-gradient(
    from -2.5deg at 50% 100%,
    var(--brass-400) 0 5deg,
    transparent 5.3deg 11.7deg,
    var(--brass-400) 12deg
  );
  -webkit-mask: radial-gradient(farthest-side at 50% 100%, #0006 20%, transparent);
  mask: radial-gradient(farthest-side at 50% 100%, #0006 20%, transparent);
}

li {
  position: relative;
}

/* Third place is shown first, and the winner last. */
.place-1 {
  --portrait: 5em;
  --height: 6.5em;
  --delay: 1400ms;
  --metal: var(--brass-plate);
  grid-area: first;
}

.place-2 {
  --portrait: 3.75em;
  --height: 5em;
  --delay: 700ms;
  --metal: linear-gradient(#eef0ea, #b4bab4);
  grid-area: second;
}

.place-3 {
  --portrait: 3.75em;
  --height: 3.9em;
  --delay: 0ms;
  --metal: linear-gradient(#e8b98c, #c48a58);
  grid-area: third;
}

.people,
.person {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: 0.3em;
  max-width: 100%;
}

.people {
  padding-bottom: 0.4em;
  font-weight: 600;
  animation: step-up var(--slow) var(--ease) var(--delay) backwards;
}

.shared {
  --portrait: 2.4em;
}

.shared .person {
  display: flex;
  align-items: center;
}

.ui-icon {
  color: var(--brass-200);
  font-size: 1.6em;
}

.step {
  display: grid;
  align-content: start;
  min-height: var(--height);
  padding: 0.35em 0.2em;
  border-radius: 0.25em 0.25em 0 0;
  background: var(--metal) var(--brass-400);
  box-shadow:
    inset 0 0 0 1px rgb(255 248 220 / 0.55),
    var(--shadow-lg);
  color: var(--ink);
}

.place {
  font: 2em / 1.05 var(--font-title);
}

.score {
  font-size: max(var(--text-sm), 0.875em);
  font-weight: 600;
}

@keyframes step-up {
  from {
    opacity: 0;
    translate: 0 1.5em;
  }
}
</style>
