<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Review } from '#engine/protocol/review'
import UiButton from '../../ui/UiButton.vue'

/** A review that is `done` comes here only if it cannot be shown. */
const props = defineProps<{ review: Review | null; online: boolean }>()
defineEmits<{ retry: [] }>()
const { t } = useI18n()

const hasFailed = computed(
  () => props.review?.status === 'failed' || props.review?.status === 'done',
)
const percent = computed(() =>
  props.review?.status === 'working' ? Math.floor(100 * props.review.progress) : 0,
)
const text = computed(() => {
  const { review, online } = props
  if (!online) return t('review.offline')
  if (review?.status === 'waiting') return t('review.waiting', review.ahead)
  if (!hasFailed.value) return t('review.working')
  return t(
    review?.status === 'failed' && review.because === 'busy' ? 'review.busy' : 'review.fault',
  )
})
</script>

<template>
  <div class="review-progress">
    <p>{{ text }}</p>
    <UiButton v-if="hasFailed" icon="replay" :disabled="!online" @click="$emit('retry')">
      {{ t('review.retry') }}
    </UiButton>
    <template v-else>
      <div
        class="bar"
        role="progressbar"
        aria-live="off"
        :aria-label="t('review.progress')"
        :aria-valuenow="percent"
      >
        <i :style="{ width: `${percent}%` }" />
      </div>
      <p class="note">{{ t('review.comeBack') }}</p>
    </template>
  </div>
</template>

<style scoped>
.review-progress {
  display: grid;
  justify-items: center;
  width: 100%;
  gap: var(--space-3);
}

.bar {
  width: 100%;
  height: 0.875rem;
  padding: 2px;
  border: 1px solid var(--line-strong);
  border-radius: 1rem;
  background: var(--well);
}

i {
  display: block;
  min-width: 0.5rem;
  height: 100%;
  border-radius: inherit;
  background: var(--brass-plate);
  transition: width var(--slow) linear;
}

.note {
  color: var(--text-soft);
  font-size: var(--text-sm);
}
</style>
