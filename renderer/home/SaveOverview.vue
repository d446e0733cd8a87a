<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { winners } from '#engine/core/game'
import type { SaveSummary } from '#engine/protocol/owner-messages'
import { findGame } from '../games'
import { wordProblem } from '../app/notices'
import { isolated, listFormat } from '../table/wording'
import FileOverview from './FileOverview.vue'

const props = defineProps<{ save: SaveSummary }>()
const { t, locale } = useI18n()

const text = computed(() => {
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
  <FileOverview
    :title="save.problem ? t('home.saves.unreadable') : (findGame(save.game)?.title ?? save.game)"
    :text
    :time="save.savedAt"
    :portraits="save.problem ? undefined : save.players.map(({ portrait }) => portrait)"
  />
</template>
