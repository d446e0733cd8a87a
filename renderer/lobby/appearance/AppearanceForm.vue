<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { FACES, type Face, type Portrait } from '#engine/core/cast'
import { tidy } from '#engine/protocol/text'
import UiField from '../../ui/UiField.vue'
import FacePicker from './FacePicker.vue'
import { nameProblem } from './name-problem'
import type { AppearanceRequest } from './request'

const props = defineProps<{ label: string; start: AppearanceRequest; taken: readonly Portrait[] }>()
const emit = defineEmits<{ submit: [request: AppearanceRequest] }>()
const { t } = useI18n()

const name = ref(props.start.name)
const face = ref<Face>(props.start.face)
const tried = ref(false)
const problem = computed(() => nameProblem(name.value))
/** Null while the name will not do. */
const request = computed(() =>
  problem.value ? null : { name: tidy(name.value), face: face.value },
)

watch(
  () => props.taken.includes(face.value),
  (worn) => worn && (face.value = FACES.find((free) => !props.taken.includes(free)) ?? face.value),
  { immediate: true },
)

/** The request, or else null, with the reason shown under the name. */
function validate(): AppearanceRequest | null {
  tried.value = true
  return request.value
}

function submit(): void {
  const valid = validate()
  if (valid) emit('submit', valid)
}
</script>

<template>
  <form class="appearance-form" novalidate @submit.prevent="submit">
    <UiField
      v-model="name"
      :label
      :error="tried || tidy(name) ? problem : undefined"
      :placeholder="t('seats.namePlaceholder')"
      autocapitalize="words"
      enterkeyhint="go"
      spellcheck="false"
    />
    <FacePicker v-model="face" :taken />
    <slot :validate />
  </form>
</template>

<style scoped>
.appearance-form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(10px, 1.7dvh, var(--space-4));
}
</style>
