<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useProfileStore } from '../../connection/profile-store'
import { useTableStore } from '../../connection/table-store'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import type { GameScreens } from '../contract'
import IntroShow from './IntroShow.vue'

const props = defineProps<{
  screens: GameScreens
  /** A television shows this table, and plays the introduction for the whole room. */
  staged?: boolean
}>()
const { t } = useI18n()
const profile = useProfileStore()
const store = useTableStore()

const isNew = computed(() => !profile.record[props.screens.rules.id]?.played)
const open = ref(false)
const onTelevision = computed(() => props.staged && store.intro?.playing)

watch(
  [() => props.staged && isNew.value && store.online, () => props.screens],
  ([offered]) => offered && store.send({ type: 'intro', action: 'offer' }),
  { immediate: true },
)

function toggle(): void {
  if (props.staged) store.send({ type: 'intro', action: onTelevision.value ? 'stop' : 'play' })
  else open.value = true
}
</script>

<template>
  <UiButton
    class="intro-button"
    size="small"
    v-if="isNew || onTelevision"
    :icon="onTelevision ? 'skip' : 'play'"
    @click="toggle"
  >
    {{ t(onTelevision ? 'intro.stop' : 'intro.offer') }}
  </UiButton>
  <UiDialog v-model:open="open" tall wide :title="t('intro.title')">
    <IntroShow :screens @close="open = false" />
  </UiDialog>
</template>

<style scoped>
.intro-button {
  overflow-wrap: anywhere;
}
</style>
