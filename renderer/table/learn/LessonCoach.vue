<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Lesson } from '../contract'
import UiButton from '../../ui/UiButton.vue'
import type { Wording } from '../wording'
import CoachSpotlight from './CoachSpotlight.vue'
import TableNote from './TableNote.vue'

const props = defineProps<{
  lesson: Lesson | undefined
  wording: Wording
  /** The coach stays between steps, so that the board does not jump each time. */
  roomy: boolean
}>()
const { t } = useI18n()

const words = computed(() => props.lesson && props.wording.say(props.lesson.words))
const read = ref(false)
watch(words, () => (read.value = false))
</script>

<template>
  <TableNote v-if="words && !read" :label="t('table.coach')" data-testid="coach">
    <p>{{ words }}</p>
    <template #button>
      <UiButton variant="quiet" icon="check" :label="t('table.gotIt')" @click="read = true" />
    </template>
  </TableNote>
  <TableNote v-else-if="roomy" :label="t('table.coach')">
    <p class="idle">{{ t('table.coachIdle') }}</p>
  </TableNote>
  <CoachSpotlight v-if="lesson?.spotlight && !read" :key="words" :name="lesson.spotlight" />
</template>

<style scoped>
.idle {
  color: var(--text-soft);
}
</style>
