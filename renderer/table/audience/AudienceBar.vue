<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useTableStore } from '../../connection/table-store'
import UiButton from '../../ui/UiButton.vue'
import { useGuessed } from './guessed'
import GuessedLine from './GuessedLine.vue'

const props = defineProps<{
  game: string
  /** A reveal is under way, so neither its guesses nor the next question may show. */
  held: boolean
  /** The television shows the guesses to the players. */
  staged: boolean
}>()
const { t } = useI18n()
const store = useTableStore()
const guessed = useGuessed(() => props.held)

const watching = computed(() => store.table?.you.seat === null && store.table.you.name !== null)
const question = computed(() => (props.held ? null : store.question))
const words = computed(() => `games.${props.game}.guess.${question.value?.kind}`)
</script>

<!-- A watcher's bar is always there, so that the board does not move as questions come and go. -->
<template>
  <section
    v-if="watching || (guessed && !staged)"
    class="audience-bar"
    :class="{ floating: !watching }"
    :aria-label="t('audience.title')"
  >
    <template v-if="watching && question">
      <p role="status">{{ t(`${words}.question`) }}</p>
      <UiButton
        v-for="yes in [true, false]"
        :key="`${question.id} ${yes}`"
        :aria-pressed="question.yours === yes"
        :why="question.open ? undefined : t('audience.closed')"
        :data-guess="yes"
        @click="store.send({ type: 'guess', question: question.id, yes })"
      >
        {{ t(`${words}.${yes ? 'yes' : 'no'}`) }}
      </UiButton>
    </template>
    <GuessedLine v-else-if="guessed" :game :guessed />
    <p v-else>{{ t('audience.idle') }}</p>
  </section>
</template>

<style scoped>
.audience-bar {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  min-height: calc(var(--tap) + 13px);
  padding: 6px var(--space-2);
  border-top: 1px solid var(--brass-600);
  background: var(--felt-950);
  font-size: var(--text-sm);
  font-weight: 500;
  line-height: 1.15;
}

.floating {
  position: absolute;
  inset: 0 0 auto;
  z-index: var(--z-bubble);
  min-height: 0;
  pointer-events: none;
}

.ui-button {
  flex: none;
}
</style>
