<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { EveningSummary } from '#engine/protocol/owner-messages'
import { byStanding, standings } from '#engine/protocol/standings'
import { wordProblem } from '../app/notices'
import { isolated, listFormat } from '../table/wording'
import FileOverview from './FileOverview.vue'

const MOST_FACES = 5

const props = defineProps<{ evening: EveningSummary }>()
const { t, locale } = useI18n()

const overview = computed(() => {
  const { evening } = props
  if (evening.problem) {
    const text = `${evening.id}.jsonl · ${wordProblem(evening.problem)}`
    return { title: t('home.saves.unreadable'), text, time: evening.savedAt }
  }
  const leaders = standings(evening.people).filter(({ place }) => place === 1)
  const names = listFormat(locale.value).format(leaders.map(({ name }) => isolated(name)))
  const outcome = evening.ended ? 'home.saves.wonBy' : 'home.evenings.ledBy'
  return {
    title: t('home.evenings.people', evening.people.length),
    text: [
      t('home.evenings.tables', evening.tables.length),
      leaders.length > 0 ? t(outcome, { names }) : t('home.evenings.noGames'),
    ].join(' · '),
    time: evening.startedAt,
    portraits: [...evening.people]
      .sort(byStanding)
      .slice(0, MOST_FACES)
      .map(({ portrait }) => portrait),
  }
})
</script>

<template>
  <FileOverview v-bind="overview" />
</template>
