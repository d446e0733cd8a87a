<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useGameScreens } from '../table/load-game'
import RulesDialog from '../table/learn/RulesDialog.vue'
import UiButton from '../ui/UiButton.vue'

defineProps<{ title: string; quiet?: boolean }>()
const { t } = useI18n()
const screens = useGameScreens()
const reading = ref(false)
</script>

<template>
  <UiButton
    :variant="quiet ? 'quiet' : 'secondary'"
    :size="quiet ? 'small' : undefined"
    icon="book"
    @click="reading = true"
  >
    {{ t('lobby.rules') }}
  </UiButton>
  <RulesDialog v-if="reading && screens" :screens :title @close="reading = false" />
</template>
