<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { HostSays } from '#engine/protocol/host-messages'
import PlayerName from '../../ui/PlayerName.vue'
import UiIcon from '../../ui/UiIcon.vue'

const MOST_NAMED = 3

const { guessed } = defineProps<{ game: string; guessed: HostSays<'guessed'> }>()
const { t } = useI18n()

const namesOf = (yes: boolean): string[] =>
  guessed.guesses.filter((guess) => guess.yes === yes).map(({ name }) => name)
</script>

<template>
  <p class="guessed-line" role="status" data-testid="guessed">
    <span class="eyebrow">{{ t('audience.guessed') }}</span>
    <template v-for="yes in [true, false]" :key="`${yes}`">
      <span v-if="namesOf(yes).length > 0" class="side" :class="{ right: guessed.answer === yes }">
        <UiIcon
          v-if="guessed.answer !== null"
          :name="guessed.answer === yes ? 'check' : 'close'"
          :label="t(guessed.answer === yes ? 'audience.right' : 'audience.wrong')"
        />
        <b>{{ t(`games.${game}.guess.${guessed.kind}.${yes ? 'yes' : 'no'}`) }}</b>
        <template v-if="namesOf(yes).length <= MOST_NAMED">
          <PlayerName v-for="name in namesOf(yes)" :key="name" :name />
        </template>
        <template v-else>{{ t('audience.watchers', namesOf(yes).length) }}</template>
      </span>
    </template>
    <span v-if="guessed.answer === null" class="unscored">{{ t('audience.unscored') }}</span>
  </p>
</template>

<style scoped>
.guessed-line,
.side {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.1em 0.6em;
  min-width: 0;
}

.side {
  padding: 0 0.7em;
  border: 1px solid var(--line-strong);
  border-radius: 1em;
}

.right {
  border-color: var(--good);
  color: var(--good);
}

.unscored {
  color: var(--text-soft);
}
</style>
