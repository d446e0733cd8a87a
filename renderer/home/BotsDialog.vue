<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Level } from '#engine/core/bot'
import { PERSONAS, type Persona } from '#engine/core/cast'
import { everySeat, type BaseOptions } from '#engine/core/game'
import type { GameEntry } from '../table/contract'
import { loadGame } from '../table/load-game'
import IntroButton from '../table/learn/IntroButton.vue'
import CharacterCard from '../lobby/characters/CharacterCard.vue'
import LevelChoice from '../lobby/options/LevelChoice.vue'
import PlayerPortrait from '../ui/PlayerPortrait.vue'
import UiButton from '../ui/UiButton.vue'
import UiChoice from '../ui/UiChoice.vue'
import UiDialog from '../ui/UiDialog.vue'
import UiIcon from '../ui/UiIcon.vue'
import type { Rival } from './open-table'

const props = defineProps<{ game: GameEntry }>()
const emit = defineEmits<{
  deal: [rivals: Rival[], options: BaseOptions]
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

const picked = ref<Persona[]>([])
/** With fewer seats than picks, the latest picks keep theirs. */
const chosen = computed(() => picked.value.slice(-rivals.value))
const latest = computed(() => chosen.value.at(-1))

function toggle(persona: Persona): void {
  const others = chosen.value.filter((other) => other !== persona)
  picked.value = chosen.value.includes(persona) ? others : [...others, persona]
  rivals.value = Math.min(Math.max(rivals.value, picked.value.length), props.game.seats.max - 1)
}

function deal(): void {
  const seated = everySeat(rivals.value).map((seat) => ({
    level: level.value,
    persona: chosen.value[seat],
  }))
  emit('deal', seated, options.value)
}
</script>

<template>
  <UiDialog open :title="t('home.botsTitle', { game: game.title })" @update:open="emit('close')">
    <div class="choices">
      <div class="cast" role="group" :aria-label="t('home.pickRivals')">
        <button
          v-for="persona in PERSONAS"
          :key="persona"
          type="button"
          :aria-label="t(`names.${persona}`)"
          :aria-pressed="chosen.includes(persona)"
          @click="toggle(persona)"
        >
          <PlayerPortrait :portrait="persona" />
          <span v-if="chosen.includes(persona)" class="tick"><UiIcon name="check" /></span>
        </button>
      </div>
      <CharacterCard v-if="latest" :persona="latest" />
      <p v-else class="hint">{{ t('home.pickRivals') }}</p>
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
      <UiButton variant="primary" size="large" icon="cards" @click="deal">{{
        t('home.deal')
      }}</UiButton>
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

.cast button {
  position: relative;
  display: grid;
  place-items: center;
  min-width: var(--tap);
  min-height: var(--tap);
  border-radius: 50%;
}

[aria-pressed='true'] img {
  box-shadow:
    0 0 0 2px var(--felt-950),
    0 0 0 4px var(--brass-200);
}

.tick {
  position: absolute;
  right: -3px;
  bottom: -3px;
  display: grid;
  padding: 3px;
  border-radius: 50%;
  background: var(--brass-200);
  color: var(--ink);
  font-size: var(--text-xs);
}

.hint {
  min-height: 0;
  text-align: center;
}

p {
  min-height: 2.7em;
  color: var(--text-soft);
  font-size: var(--text-sm);
}
</style>
