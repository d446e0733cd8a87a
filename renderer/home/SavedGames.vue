<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import { computed, ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { SaveSummary } from '#engine/protocol/owner-messages'
import { LIMITS } from '#engine/protocol/limits'
import { useOwnerStore } from '../connection/owner-store'
import { useNoticeStore } from '../app/notices'
import ConfirmDialog, { type Question } from '../ui/ConfirmDialog.vue'
import { download } from '../ui/download'
import UiButton from '../ui/UiButton.vue'
import UiPanel from '../ui/UiPanel.vue'
import SaveRow from './SaveRow.vue'

const PAGE = 5

const emit = defineEmits<{ resume: [save: string]; replay: [save: string] }>()
const { t } = useI18n()
const ownerStore = useOwnerStore()
const { went, tell } = useNoticeStore()

const saves = computed(() => ownerStore.desk?.saves ?? [])
const shown = ref(PAGE)
const question = shallowRef<Question | null>(null)

const picker = useFileDialog({ multiple: false, reset: true })
picker.onChange(async (files) => {
  const file = files?.[0]
  if (!file) return
  const tooBig = { problem: { reason: 'saveTooBig' } } as const
  const outcome = file.size > LIMITS.importBytes ? tooBig : await ownerStore.importSave(file)
  if (went(outcome)) tell(t('home.saves.imported'), 'check')
})

async function downloadSave(save: string): Promise<void> {
  const outcome = await ownerStore.ask({ type: 'exportSave', save })
  if (!went(outcome)) return
  download(new Blob([outcome.answer.text], { type: 'application/jsonl' }), outcome.answer.fileName)
}

function exportSave(save: SaveSummary): void {
  if (save.problem || save.result) return void downloadSave(save.id)
  question.value = {
    title: t('home.saves.exportTitle'),
    text: t('home.saves.exportText'),
    action: t('home.saves.export'),
    act: () => downloadSave(save.id),
  }
}

function remove(save: string): void {
  question.value = {
    title: t('home.saves.deleteTitle'),
    text: t('home.saves.deleteText'),
    action: t('home.saves.delete'),
    act: async () => went(await ownerStore.ask({ type: 'deleteSave', save })),
  }
}
</script>

<template>
  <UiPanel :title="t('home.saves.title')">
    <template #aside>
      <UiButton variant="quiet" size="small" icon="upload" @click="picker.open()">{{
        t('home.saves.import')
      }}</UiButton>
    </template>
    <ul v-if="saves.length > 0" :aria-label="t('home.saves.title')">
      <SaveRow
        v-for="save in saves.slice(0, shown)"
        :key="save.id"
        :save
        :in-use="save.id === ownerStore.desk?.table?.save"
        @resume="emit('resume', save.id)"
        @replay="emit('replay', save.id)"
        @export="exportSave(save)"
        @delete="remove(save.id)"
      />
    </ul>
    <p v-else>{{ t('home.saves.none') }}</p>
    <UiButton
      v-if="saves.length > shown"
      class="more"
      variant="quiet"
      icon="down"
      @click="shown += 4 * PAGE"
    >
      {{ t('home.saves.older', saves.length - shown) }}
    </UiButton>
    <ConfirmDialog v-model="question" />
  </UiPanel>
</template>

<style scoped>
p {
  color: var(--text-soft);
}

.more {
  width: 100%;
}
</style>
