<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useDeskStore } from '../link/desk-store'
import { useTableStore } from '../link/table-store'
import LanguageChoice from '../seats/LanguageChoice.vue'
import BackroomLogo from '../ui/BackroomLogo.vue'
import UiButton from '../ui/UiButton.vue'
import UiPanel from '../ui/UiPanel.vue'

const { t } = useI18n()
const desk = useDeskStore()
const store = useTableStore()
</script>

<template>
  <main class="door-frame">
    <BackroomLogo class="logo" />
    <UiPanel class="card"><slot /></UiPanel>
    <div class="foot">
      <UiButton
        v-if="desk.owner && !store.bigScreen"
        variant="quiet"
        icon="home"
        @click="store.leave"
      >
        {{ t('app.home') }}
      </UiButton>
      <LanguageChoice hide-label />
      <slot name="foot" />
    </div>
  </main>
</template>

<style scoped>
.door-frame {
  display: grid;
  grid-template-columns: minmax(0, 26rem);
  place-content: center;
  gap: min(var(--space-5), 2dvh);
  min-height: 100dvh;
  padding: min(var(--space-5), 2dvh) min(var(--space-4), 3vw);
}

.logo {
  font-size: min(2.75rem, 5dvh, 11vw);
}

.card {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: min(var(--space-4), 2.2dvh);
}

.card :deep(h1),
.card > :deep(p) {
  text-align: center;
}

.card > :deep(.ui-icon) {
  justify-self: center;
  color: var(--accent);
  font-size: var(--text-2xl);
}

.foot {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-1) var(--space-3);
  font-size: var(--text-sm);
}

@media (max-height: 640px) {
  .logo {
    display: none;
  }
}
</style>
