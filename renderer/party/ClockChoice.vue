<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TableView } from '#engine/protocol/host-messages'
import { useTableStore } from '../connection/table-store'
import UiChoice from '../ui/UiChoice.vue'
import UiSwitch from '../ui/UiSwitch.vue'

const USUAL_SECONDS = [30, 60, 120]

const props = defineProps<{ table: TableView }>()
const { t } = useI18n()
const store = useTableStore()

// Another client may have set a time that is not among the usual ones.
const options = computed(() =>
  [...new Set([null, ...USUAL_SECONDS, props.table.clock])].map((seconds) => ({
    value: seconds,
    label: seconds === null ? t('party.clock.off') : t('party.clock.seconds', { seconds }),
  })),
)
</script>

<template>
  <div class="clock-choice">
    <UiChoice
      :model-value="table.clock"
      :label="t('party.clock.label')"
      :options
      @update:model-value="(clock) => store.send({ type: 'configure', clock })"
    />
    <p>{{ t('party.clock.hint') }}</p>
    <UiSwitch
      v-if="table.clock !== null"
      :model-value="table.paused"
      :label="t('party.clock.pause')"
      @update:model-value="(paused) => store.send({ type: 'configure', paused })"
    />
  </div>
</template>

<style scoped>
p {
  margin-top: var(--space-1);
  color: var(--text-soft);
  font-size: var(--text-sm);
}
</style>
