<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useTableStore } from '../connection/table-store'
import type { GameScreens } from '../table/contract'
import IntroShow from '../table/learn/IntroShow.vue'
import { isolated, listFormat } from '../table/wording'
import UiButton from '../ui/UiButton.vue'

defineProps<{ screens: GameScreens }>()
const { t, locale } = useI18n()
const store = useTableStore()

const newcomers = computed(() => store.intro?.newcomers ?? [])
const names = computed(() => listFormat(locale.value).format(newcomers.value.map(isolated)))
</script>

<template>
  <div v-if="store.intro?.playing" class="stage-intro">
    <IntroShow :screens @close="store.send({ type: 'intro', action: 'stop' })" />
  </div>
  <aside v-else-if="newcomers.length > 0" class="offer paper" :aria-label="t('intro.title')">
    <p>{{ t('intro.newcomers', { names }, newcomers.length) }}</p>
    <UiButton icon="play" @click="store.send({ type: 'intro', action: 'play' })">
      {{ t('intro.offer') }}
    </UiButton>
  </aside>
</template>

<style scoped>
.stage-intro {
  position: fixed;
  inset: 0;
  z-index: var(--z-coach);
  padding: 1rem 4rem 0.5rem;
  background: var(--felt-950);
  font-size: 1.75rem;
}

.stage-intro :deep(.ui-button) {
  font-size: 1rem;
}

.offer {
  position: fixed;
  inset: 0 0 auto 40%;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0 1rem;
  padding: 0.25rem 1rem;
  border-bottom-left-radius: var(--radius-lg);
  font-weight: 600;
  line-height: 1.1;
}
</style>
