<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { PERSONAS, type Persona } from '#engine/core/cast'
import type { TableView } from '#engine/protocol/host-messages'
import UiDialog from '../../ui/UiDialog.vue'
import CharacterCard from './CharacterCard.vue'

const props = defineProps<{ table: TableView }>()
const emit = defineEmits<{ choose: [persona: Persona]; close: [] }>()
const { t } = useI18n()

/** Those who can be chosen come first. */
const cast = computed(() =>
  PERSONAS.map((persona) => ({
    persona,
    seated: props.table.players.some(({ portrait }) => portrait === persona),
  })).sort((a, b) => Number(a.seated) - Number(b.seated)),
)

function choose(persona: Persona): void {
  emit('choose', persona)
  emit('close')
}
</script>

<template>
  <UiDialog open wide :title="t('lobby.chooseBot')" @update:open="emit('close')">
    <div class="cast">
      <button
        v-for="{ persona, seated } in cast"
        :key="persona"
        type="button"
        :disabled="seated"
        @click="choose(persona)"
      >
        <CharacterCard :persona>
          <span v-if="seated" class="seated">{{ t('bots.seated') }}</span>
        </CharacterCard>
      </button>
    </div>
  </UiDialog>
</template>

<style scoped>
.cast {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
  gap: var(--space-3);
}

button {
  display: grid;
  border-radius: var(--radius);
}

button:disabled {
  opacity: 0.6;
}

@media (hover: hover) {
  button:enabled:hover {
    box-shadow: 0 0 0 3px var(--brass-400);
  }
}

.seated {
  padding-inline: var(--space-1);
  background: var(--ink);
  color: var(--cream);
  font-family: var(--font-text);
  font-size: var(--text-xs);
}
</style>
