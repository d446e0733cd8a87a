<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { OwnerAnswers } from '#engine/protocol/owner-messages'
import { loadedGames } from '../table/load-game'
import ReplayScreen from '../table/ReplayScreen.vue'
import ReviewScreen from '../table/review/ReviewScreen.vue'
import { savedReviews } from '../table/review/source'
import UiButton from '../ui/UiButton.vue'

const props = defineProps<{ save: string; record: OwnerAnswers['readRecord'] }>()
defineEmits<{ close: [] }>()
const { t } = useI18n()

const reviewing = ref(false)
const screens = computed(() => loadedGames.get(props.record.game))
const source = savedReviews(props.save, props.record.reviewable)
</script>

<template>
  <ReviewScreen v-if="reviewing && screens" :record :screens :source @close="reviewing = false" />
  <ReplayScreen v-else :record @close="$emit('close')">
    <template v-if="screens?.adviser.reviews && record.reviewable.length > 0" #aids>
      <UiButton variant="quiet" icon="hint" :label="t('review.title')" @click="reviewing = true" />
    </template>
  </ReplayScreen>
</template>
