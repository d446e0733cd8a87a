<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Viewer } from '#engine/core/game'
import type { Player } from '#engine/protocol/host-messages'
import PlayerName from '../../ui/PlayerName.vue'
import SeatBadge from '../../ui/SeatBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiIcon from '../../ui/UiIcon.vue'
import { isolated } from '../wording'

const props = defineProps<{ viewer: Viewer; players: readonly Player[] }>()
const emit = defineEmits<{ choose: [viewer: Viewer] }>()
const { t } = useI18n()

const choosing = ref(false)
const chosen = computed(() => {
  const player = typeof props.viewer === 'number' && props.players[props.viewer]
  return player ? t('replay.asSeenBy', { name: isolated(player.name) }) : t('replay.open')
})

function choose(viewer: Viewer): void {
  choosing.value = false
  emit('choose', viewer)
}
</script>

<template>
  <UiButton
    variant="quiet"
    icon="eye"
    aria-haspopup="dialog"
    data-testid="viewer"
    @click="choosing = true"
  >
    <PlayerName :name="chosen" dir="ltr" />
    <UiIcon name="down" />
  </UiButton>
  <UiDialog v-model:open="choosing" :title="t('replay.viewer')">
    <div class="viewers">
      <UiButton icon="cards" :aria-pressed="viewer === 'open'" @click="choose('open')">
        {{ t('replay.open') }}
      </UiButton>
      <UiButton
        v-for="(player, seat) in players"
        :key="seat"
        :aria-pressed="viewer === seat"
        @click="choose(seat)"
      >
        <SeatBadge :player :seat size="2rem" />
      </UiButton>
    </div>
  </UiDialog>
</template>

<style scoped>
.viewers {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}

.viewers > * {
  justify-content: flex-start;
}
</style>
