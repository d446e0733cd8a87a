<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { personaOf, type Persona } from '#engine/core/cast'
import type { Seat } from '#engine/core/game'
import type { Player, TableView } from '#engine/protocol/host-messages'
import { useProfileStore } from '../connection/profile-store'
import { useTableStore } from '../connection/table-store'
import LevelChoice from './options/LevelChoice.vue'
import AppearanceDialog from './appearance/AppearanceDialog.vue'
import type { AppearanceRequest } from './appearance/request'
import CharacterCard from './characters/CharacterCard.vue'
import CharacterDialog from './characters/CharacterDialog.vue'
import { isolated } from '../table/wording'
import PlayerName from '../ui/PlayerName.vue'
import UiButton from '../ui/UiButton.vue'

const props = defineProps<{ table: TableView; player: Player; seat: Seat }>()
const { t } = useI18n()
const profile = useProfileStore()
const store = useTableStore()

const local = computed(() => store.seated.find(({ seat }) => seat === props.seat))
const name = computed(() => ({ name: isolated(props.player.name) }))
const persona = computed(() => personaOf(props.player.portrait))
const renaming = ref(false)
const choosing = ref(false)

// A character's card can push the controls off the screen.
const editor = useTemplateRef('editor')
watch(
  [editor, persona],
  () => persona.value && editor.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

function shift(by: number): void {
  const { length } = props.table.players
  store.send({ type: 'reorder', from: props.seat, to: (props.seat + by + length) % length })
}

function recast(persona: Persona): void {
  store.send({ type: 'addBot', level: props.player.bot ?? 'normal', persona, seat: props.seat })
}

function rename(request: AppearanceRequest): void {
  if (local.value === store.active) profile.adopt(request)
  local.value?.send({ type: 'rename', ...request })
}
</script>

<template>
  <div ref="editor" class="seat-editor" role="group" :aria-label="t('lobby.seatOf', name)">
    <CharacterCard v-if="persona" :persona :seat />
    <strong v-else><PlayerName :name="player.name" /></strong>
    <LevelChoice
      v-if="table.you.runs && player.bot && !player.person"
      hide-label
      :model-value="player.bot"
      @update:model-value="(level) => store.send({ type: 'addBot', level, seat })"
    />
    <div v-if="table.you.runs || local" class="actions">
      <UiButton v-if="persona" icon="people" size="small" @click="choosing = true">{{
        t('lobby.changeBot')
      }}</UiButton>
      <template v-if="table.you.runs && table.players.length > 1">
        <UiButton size="small" icon="replay" :label="t('lobby.earlier', name)" @click="shift(-1)">{{
          t('lobby.move')
        }}</UiButton>
        <UiButton
          icon="replay"
          size="small"
          class="mirrored"
          :label="t('lobby.later', name)"
          @click="shift(1)"
          >{{ t('lobby.move') }}</UiButton
        >
      </template>
      <template v-if="local">
        <UiButton icon="edit" :label="t('lobby.rename')" @click="renaming = true" />
        <UiButton guarded size="small" @click="local.send({ type: 'stand' })">{{
          t('lobby.stand')
        }}</UiButton>
      </template>
      <UiButton
        v-else
        guarded
        icon="trash"
        :label="t('seats.removeWho', name)"
        size="small"
        @click="store.send({ type: 'removeSeat', seat })"
        >{{ t('seats.remove') }}</UiButton
      >
    </div>
    <CharacterDialog v-if="choosing" :table @choose="recast" @close="choosing = false" />
    <AppearanceDialog
      v-if="renaming"
      :title="t('lobby.rename')"
      :action="t('app.save')"
      :name="player.name"
      :seat
      @submit="rename"
      @close="renaming = false"
    />
  </div>
</template>

<style scoped>
.seat-editor,
.actions {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
}

.seat-editor {
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--felt-900);
}

strong {
  flex: 1 1 5rem;
  min-width: 0;
  color: var(--accent);
}

.character-card {
  flex-basis: 100%;
}

.ui-choice {
  font-size: var(--text-sm);
}

.mirrored :deep(svg) {
  scale: -1 1;
}
</style>
