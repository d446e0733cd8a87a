<script setup lang="ts">
import { computed, inject } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Seat } from '#engine/core/game'
import type { Player } from '#engine/protocol/host-messages'
import FeelingMark from './FeelingMark.vue'
import type { IconName } from './icons'
import PlayerName from './PlayerName.vue'
import PlayerPortrait from './PlayerPortrait.vue'
import { NOBODY_IS_YOU } from './seats'
import SeatShape from './SeatShape.vue'
import UiIcon from './UiIcon.vue'

const props = defineProps<{
  player: Player
  seat: Seat
  awaited?: boolean
  you?: boolean
  /** The name goes under the portrait. */
  stacked?: boolean
  /** The portrait's, as a CSS length. `--portrait` sets it too. */
  size?: string
}>()
const { t } = useI18n()
const nobodyIsYou = inject(NOBODY_IS_YOU, false)

const marks = computed(() => {
  const { away, bot, person, device } = props.player
  const all: [IconName, string, boolean][] = [
    ['away', 'away', away],
    ['bot', person ? 'standIn' : 'bot', bot !== null],
    ['device', 'sharesDevice', device !== null],
  ]
  return all.flatMap(([icon, key, applies]) => (applies ? { icon, key } : []))
})
</script>

<template>
  <span
    class="seat-badge"
    :class="{ awaited, stacked, away: player.away }"
    :style="{ '--portrait': size }"
    :data-seat-badge="seat"
  >
    <span class="face">
      <PlayerPortrait :portrait="player.portrait" :seat />
      <SeatShape class="shape" :seat />
      <span v-if="awaited" class="pip hourglass">
        <UiIcon name="hourglass" :label="t('ui.seat.awaited')" />
      </span>
      <span class="marks">
        <span
          v-for="{ icon, key } in marks"
          :key
          class="pip"
          :class="key"
          :title="t(`ui.seat.${key}`)"
        >
          <UiIcon :name="icon" :label="t(`ui.seat.${key}`)" />
        </span>
      </span>
      <FeelingMark :seat />
    </span>
    <span class="words">
      <span class="name">
        <PlayerName :name="player.name" />
        <span v-if="you && !nobodyIsYou" class="you">{{ t('ui.seat.you') }}</span>
      </span>
      <span v-if="$slots.default" class="detail"><slot /></span>
    </span>
  </span>
</template>

<style scoped>
.seat-badge {
  --pip: max(14px, var(--portrait, 2.5rem) * 0.32);
  display: inline-flex;
  align-items: center;
  gap: 0.55em;
  min-width: 0;
  max-width: 100%;
  line-height: 1.2;
  text-align: start;
}

.stacked {
  flex-direction: column;
  gap: 0.25em;
  text-align: center;
}

.face {
  position: relative;
  flex: none;
  margin: 2px;
}

.awaited img {
  box-shadow:
    0 0 0 2px var(--felt-950),
    0 0 0 4px var(--brass-200);
}

.seat-badge.away img {
  opacity: 0.45;
}

.shape {
  position: absolute;
  bottom: -3px;
  left: -4px;
  width: calc(var(--pip) + 2px);
  height: calc(var(--pip) + 2px);
}

.marks {
  position: absolute;
  right: -4px;
  bottom: -3px;
  display: flex;
  flex-direction: row-reverse;
}

.pip {
  display: grid;
  place-items: center;
  width: var(--pip);
  height: var(--pip);
  border-radius: 50%;
  background: var(--felt-950);
  color: var(--cream);
  font-size: calc(var(--pip) * 0.62);
}

.pip.away,
.pip.standIn {
  background: var(--oxblood);
}

.hourglass {
  position: absolute;
  top: -4px;
  right: -5px;
  background: var(--brass-200);
  box-shadow: 0 0 0 1px var(--felt-950);
  color: var(--ink);
}

/* It covers the bot's pip, since the portrait has no room for both. */
.feeling-mark {
  position: absolute;
  right: -6px;
  bottom: -4px;
  font-size: max(12px, var(--pip) + 3px);
}

.words {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
  max-width: 100%;
}

.name {
  display: flex;
  align-items: baseline;
  gap: 0.35em;
  font-weight: 600;
}

.stacked .name {
  justify-content: center;
}

.awaited .name {
  color: var(--accent);
}

.you,
.detail {
  color: var(--text-soft);
  font-size: max(var(--text-xs), 0.85em);
  font-weight: 400;
}

.you {
  flex: none;
}
</style>
