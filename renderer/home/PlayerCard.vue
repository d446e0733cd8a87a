<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { tidy } from '#engine/protocol/text'
import { useProfileStore } from '../connection/profile-store'
import FacePicker from '../lobby/appearance/FacePicker.vue'
import { nameProblem } from '../lobby/appearance/name-problem'
import PlayerPortrait from '../ui/PlayerPortrait.vue'
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'
import UiField from '../ui/UiField.vue'
import UiIcon from '../ui/UiIcon.vue'

const { t } = useI18n()
const profile = useProfileStore()

const typed = ref(profile.name)
const problem = computed(() => (tidy(typed.value) ? nameProblem(typed.value) : undefined))
const picking = ref(false)

function keep(): void {
  if (!problem.value) profile.adopt({ name: tidy(typed.value), face: profile.face })
}

defineExpose({ problem })
</script>

<template>
  <div class="player-card">
    <button type="button" :aria-label="t('home.pickFace')" @click="picking = true">
      <PlayerPortrait :portrait="profile.face" size="4rem" />
      <span class="pip"><UiIcon name="edit" /></span>
    </button>
    <UiField
      v-model="typed"
      :label="t('seats.yourName')"
      :placeholder="t('seats.namePlaceholder')"
      :error="problem"
      spellcheck="false"
      @change="keep"
    />
    <UiDialog v-model:open="picking" :title="t('home.pickFace')">
      <FacePicker v-model="profile.face" />
      <template #actions>
        <UiButton variant="primary" @click="picking = false">{{ t('home.done') }}</UiButton>
      </template>
    </UiDialog>
  </div>
</template>

<style scoped>
.player-card {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: start;
  gap: var(--space-3);
}

.player-card > button {
  position: relative;
  border-radius: 50%;
}

.pip {
  position: absolute;
  right: -4px;
  bottom: -2px;
  display: grid;
  place-items: center;
  width: 1.5rem;
  height: 1.5rem;
  border-radius: 50%;
  background: var(--cream);
  color: var(--ink);
  font-size: var(--text-xs);
}
</style>
