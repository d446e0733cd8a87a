<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { FACES } from '#engine/core/cast'
import type { Seat } from '#engine/core/game'
import { useProfileStore } from '../../connection/profile-store'
import { useTableStore } from '../../connection/table-store'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import AppearanceForm from './AppearanceForm.vue'
import type { AppearanceRequest } from './request'

const props = defineProps<{
  title: string
  action: string
  name: string
  /** The seat that this is for, whose face is free to keep. */
  seat?: Seat
  hint?: string
}>()
const emit = defineEmits<{ submit: [request: AppearanceRequest]; close: [] }>()
const { t } = useI18n()
const store = useTableStore()
const profile = useProfileStore()

const worn = computed(() => store.table?.players.map(({ portrait }) => portrait) ?? [])
const taken = computed(() => worn.value.filter((_, seat) => seat !== props.seat))
const face = FACES.find((own) => own === worn.value[props.seat ?? -1]) ?? profile.face

function submit(request: AppearanceRequest): void {
  emit('submit', request)
  emit('close')
}
</script>

<template>
  <UiDialog open :title @update:open="emit('close')">
    <AppearanceForm :label="t('seats.name')" :start="{ name, face }" :taken @submit="submit">
      <p v-if="hint" class="hint">{{ hint }}</p>
      <UiButton variant="primary" submit>{{ action }}</UiButton>
    </AppearanceForm>
  </UiDialog>
</template>

<style scoped>
.hint {
  color: var(--text-soft);
  font-size: var(--text-sm);
}
</style>
