<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { LadderTable } from '#engine/core/ladder'
import type { GameEntry } from '../../table/contract'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import LadderRow from './LadderRow.vue'
import { useLadder } from './progress'

const props = defineProps<{ game: GameEntry }>()
const emit = defineEmits<{ play: [table: LadderTable]; close: [] }>()
const { t } = useI18n()
const { ladder, next, isBeaten, nameOf } = useLadder(() => props.game.id)

const picked = shallowRef<LadderTable>()
const chosen = computed(() => picked.value ?? next.value ?? ladder.value.at(-1))
</script>

<template>
  <UiDialog
    v-if="chosen"
    open
    :title="t('bots.ladder.title', { game: game.title })"
    @update:open="emit('close')"
  >
    <p>{{ t(next ? 'bots.ladder.rules' : 'bots.ladder.top') }}</p>
    <ol role="list">
      <li v-for="(table, index) in ladder" :key="table.id">
        <LadderRow
          :table
          :number="index + 1"
          :name="nameOf(table)"
          :text="t(`games.${game.id}.ladder.${table.id}.text`)"
          :state="isBeaten(table) ? 'beaten' : table === next ? 'next' : 'locked'"
          :chosen="table === chosen"
          @click="picked = table"
        />
      </li>
    </ol>
    <template #actions>
      <UiButton variant="primary" size="large" icon="cards" @click="emit('play', chosen)">{{
        t('bots.ladder.play', { table: nameOf(chosen) })
      }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
p {
  margin-bottom: var(--space-3);
  color: var(--text-soft);
  font-size: var(--text-sm);
}

ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
}
</style>
