<script setup lang="ts">
import { computed, shallowRef, watchEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PartyPerson } from '#engine/protocol/party-view'
import { useTableStore } from '../connection/table-store'
import { useGuessed } from '../table/audience/guessed'
import GuessedLine from '../table/audience/GuessedLine.vue'
import PlayerName from '../ui/PlayerName.vue'
import PlayerPortrait from '../ui/PlayerPortrait.vue'

const MOST_SHOWN = 3

const props = defineProps<{ game: string; held: boolean }>()
const { t } = useI18n()
const store = useTableStore()
const guessed = useGuessed(() => props.held)

/** The best guessers here. It stands still during a reveal, which a new point would give away. */
const best = shallowRef<PartyPerson[]>([])
watchEffect(() => {
  if (props.held) return
  best.value = (store.party?.people ?? [])
    .filter(({ seated, away, table }) => !seated && !away && table === store.table?.number)
    .sort((a, b) => b.rightGuesses - a.rightGuesses)
    .slice(0, MOST_SHOWN)
})
const question = computed(() => (props.held ? null : store.question))
</script>

<template>
  <section v-if="best.length > 0" class="stage-audience" :aria-label="t('audience.title')">
    <GuessedLine v-if="guessed" :game :guessed />
    <p v-else-if="question">
      <b>{{ t(`games.${game}.guess.${question.kind}.question`) }}</b>
      {{ t('audience.count', question.count) }}
    </p>
    <p v-else class="eyebrow">{{ t('audience.title') }}</p>
    <ol data-testid="audience-scores">
      <li v-for="{ id, name, portrait, rightGuesses } in best" :key="id">
        <PlayerPortrait :portrait /><PlayerName :name /><b>{{ rightGuesses }}</b>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.stage-audience,
ol,
li {
  display: flex;
  align-items: center;
  gap: 0.4rem;
}

.stage-audience {
  --portrait: 1.6rem;
  justify-content: space-between;
  height: 2.1rem;
  overflow: hidden;
  white-space: nowrap;
}

.stage-audience .guessed-line,
.stage-audience :deep(.side) {
  flex-wrap: nowrap;
}

ol {
  flex: none;
  gap: 1rem;
}

li {
  max-width: 9rem;
}

b {
  color: var(--accent);
  font-size: 1.2rem;
}
</style>
