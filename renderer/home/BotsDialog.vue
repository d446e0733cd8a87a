<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Level } from '#engine/core/bot'
import { PERSONAS } from '#engine/core/cast'
import { everySeat, type BaseOptions } from '#engine/core/game'
import type { GameEntry } from '../table/contract'
import { loadGame } from '../table/load-game'
import IntroButton from '../table/learn/IntroButton.vue'
import LevelChoice from '../lobby/options/LevelChoice.vue'
import PlayerPortrait from '../ui/PlayerPortrait.vue'
import UiButton from '../ui/UiButton.vue'
import UiChoice from '../ui/UiChoice.vue'
import UiDialog from '../ui/UiDialog.vue'

const props = defineProps<{ game: GameEntry }>()
const emit = defineEmits<{
  deal: [rivals: number, level: Level, options: BaseOptions]
  close: []
}>()
const { t } = useI18n()

const counts = computed(() =>
  everySeat(props.game.seats.max)
    .slice(props.game.seats.min - 1)
    .map((value) => ({ value, label: String(value) })),
)
const rivals = ref(Math.min(props.game.seats.min, props.game.seats.max - 1))
const level = ref<Level>('normal')
const options = ref<BaseOptions>({ lesson: false })
const screens = computedAsync(() => loadGame(props.game.id))
</script>

<template>
  <UiDialog open :title="t('home.botsTitle', { game: game.title })" @update:open="emit('close')">
    <div class="choices">
      <div class="cast">
        <PlayerPortrait v-for="portrait in PERSONAS" :key="portrait" :portrait />
      </div>
      <IntroButton v-if="screens" :screens />
      <UiChoice v-model="rivals" :label="t('home.rivals')" :options="counts" />
      <LevelChoice v-model="level" />
      <p>{{ t(`home.levels.${level}`) }}</p>
      <component
        :is="screens.OptionsForm"
        v-if="screens?.OptionsForm"
        v-model="options"
        :disabled="false"
      />
    </div>
    <template #actions>
      <UiButton
        variant="primary"
        size="large"
        icon="cards"
        @click="emit('deal', rivals, level, options)"
        >{{ t('home.deal') }}</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
}

.cast {
  --portrait: min(3.75rem, 12vw);
  display: flex;
  justify-content: space-between;
  padding: 2px;
}

p {
  min-height: 2.7em;
  color: var(--text-soft);
  font-size: var(--text-sm);
}
</style>
