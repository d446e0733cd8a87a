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
const playing = ref(false)

watch(
  [() => props.staged && isNew.value && store.online, () => props.screens],
  ([offered]) => offered && store.send({ type: 'intro', action: 'offer' }),
  { immediate: true },
)
store.onIntro(({ action }) => {
  if (props.staged && action !== 'offer') playing.value = action === 'play'
})

function toggle(): void {
  if (props.staged) store.send({ type: 'intro', action: playing.value ? 'stop' : 'play' })
  else playing.value = true
}
</script>

<template>
  <UiButton v-if="isNew || playing" :icon="playing && staged ? 'skip' : 'play'" @click="toggle">
    {{ t(playing && staged ? 'intro.stop' : 'intro.offer') }}
  </UiButton>
  <UiDialog v-if="!staged" v-model:open="playing" tall wide :title="t('intro.title')">
    <IntroShow :screens @close="playing = false" />
  </UiDialog>
</template>
