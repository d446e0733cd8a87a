<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { winners } from '#engine/core/game'
import type { SaveSummary } from '#engine/protocol/owner-messages'
import { findGame } from '../games'
import { wordProblem } from '../app/notices'
import { isolated, listFormat } from '../table/wording'
import PlayerPortrait from '../ui/PlayerPortrait.vue'
import UiIcon from '../ui/UiIcon.vue'

const props = defineProps<{ save: SaveSummary }>()
const { t, locale } = useI18n()

const when = computed(() =>
  new Date(props.save.savedAt).toLocaleString(locale.value, {
    dateStyle: 'medium',
    timeStyle: 'short',
  }),
)

const story = computed(() => {
  const { save } = props
  if (save.problem) return `${save.id}.jsonl · ${wordProblem(save.problem)}`
  const list = listFormat(locale.value)
  const names = save.players.map(({ name }) => isolated(name))
  if (!save.result) return `${list.format(names)} · ${t('home.saves.moves', save.moves)}`
  const won = winners(save.result).map((seat) => names[seat] ?? '')
  return `${list.format(names)} · ${t('home.saves.wonBy', { names: list.format(won) })}`
})
</script>

<template>
  <div class="save-overview">
    <UiIcon v-if="save.problem" name="warning" />
    <div v-else class="faces">
      <PlayerPortrait v-for="({ portrait }, seat) in save.players" :key="seat" :portrait :seat />
    </div>
    <div class="words">
      <p>
        <strong>{{
          save.problem ? t('home.saves.unreadable') : (findGame(save.game)?.title ?? save.game)
        }}</strong>
        <time :datetime="save.savedAt">{{ when }}</time>
      </p>
      <p class="story">{{ story }}</p>
    </div>
  </div>
</template>

<style scoped>
.save-overview {
  display: flex;
  flex: 1 1 20rem;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2) var(--space-4);
  min-width: 0;
}

.faces {
  --portrait: 40px;
  display: flex;
  width: 150px;
  padding-inline-end: 30px;
}

.faces img {
  margin-inline-end: -16px;
}

.ui-icon {
  color: var(--bad);
  font-size: var(--text-xl);
}

.words {
  flex: 1 1 12rem;
  min-width: 0;
}

strong {
  margin-inline-end: var(--space-2);
}

time,
.story {
  color: var(--text-soft);
  font-size: var(--text-sm);
}

time {
  display: inline-block;
}
</style>
