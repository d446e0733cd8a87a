<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Guest } from '../../connection/guest'
import { useTableStore } from '../../connection/table-store'
import { useAttention } from '../attention'
import { useSound } from '../sound'
import { isolated } from '../wording'
import DecoRule from '../../ui/DecoRule.vue'
import PlayerName from '../../ui/PlayerName.vue'
import PlayerPortrait from '../../ui/PlayerPortrait.vue'
import SeatBadge from '../../ui/SeatBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import { vHeadline } from '../../ui/headline'

const props = defineProps<{ awaited: readonly Guest[] }>()
const emit = defineEmits<{ uncover: []; passTo: [guest: Guest] }>()
const { t } = useI18n()
const store = useTableStore()

const seats = computed(() =>
  store.seated.flatMap((guest) => {
    const { seat } = guest
    const player = guest.state.table?.players[seat ?? -1]
    if (seat === null || !player) return []
    return { guest, seat, player, awaited: props.awaited.includes(guest) }
  }),
)
const next = computed(() => seats.value.find(({ guest }) => guest === store.active))
const others = computed(() => seats.value.filter((seat) => seat !== next.value))

const sound = useSound()
useAttention(
  () => props.awaited.length > 0,
  () => sound('turn'),
)
</script>

<template>
  <main class="cover deco-frame" data-testid="cover">
    <template v-if="next">
      <PlayerPortrait :portrait="next.player.portrait" :seat="next.seat" size="min(14rem, 26dvh)" />
      <div class="words">
        <!-- Not the button, where the Enter that confirmed a move would uncover the next hand. -->
        <h1 :key="next.seat" v-headline>
          <span class="eyebrow">{{ t('seats.cover.passTo') }}</span>
          <PlayerName :name="next.player.name" />
        </h1>
        <DecoRule />
        <p>{{ t(next.awaited ? 'seats.cover.awaited' : 'seats.cover.lookAway') }}</p>
        <UiButton
          :key="`show ${next.seat}`"
          variant="primary"
          size="large"
          icon="eye"
          data-testid="uncover"
          @click="emit('uncover')"
        >
          <span class="claim">{{
            t('seats.cover.show', { name: isolated(next.player.name) })
          }}</span>
        </UiButton>
      </div>
    </template>
    <div
      v-if="others.length > 0"
      class="others"
      role="group"
      :aria-label="t('seats.cover.someoneElse')"
    >
      <p class="eyebrow" aria-hidden="true">{{ t('seats.cover.someoneElse') }}</p>
      <UiButton
        v-for="{ guest, seat, player, awaited: due } in others"
        :key="seat"
        size="small"
        @click="emit('passTo', guest)"
      >
        <SeatBadge :player="{ ...player, device: null }" :seat :awaited="due" size="1.75rem" />
      </UiButton>
    </div>
  </main>
</template>

<style scoped>
.cover {
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  align-items: center;
  gap: min(var(--space-5), 3dvh) var(--space-6);
  min-height: 100dvh;
  padding: var(--space-4) min(var(--space-5), 6vw);
  background:
    radial-gradient(circle at 50% 32%, transparent, var(--felt-950) 85%),
    repeating-conic-gradient(at 50% 32%, var(--felt-700) 0 6deg, var(--felt-800) 0 12deg);
}

.cover::before {
  inset: 8px;
}

.words {
  display: grid;
  flex: 0 1 22rem;
  grid-template-columns: minmax(0, 1fr);
  gap: min(var(--space-3), 2dvh);
  min-width: 0;
  text-align: center;
  text-wrap: balance;
}

h1 {
  font-size: min(var(--text-2xl), 12vw);
}

h1 .player-name {
  white-space: normal;
}

h1 .eyebrow {
  display: block;
  margin-bottom: var(--space-1);
}

.claim {
  min-width: 0;
}

.others {
  display: flex;
  flex: 0 0 100%;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-2);
  min-width: 0;
  text-align: center;
}

.others p {
  width: 100%;
}

/* With the height for it, the portrait stands alone at the heart of the rays. */
@media (min-height: 34rem) {
  .cover {
    flex-flow: column;
    justify-content: center;
  }

  .words,
  .others {
    flex: none;
    max-width: min(22rem, 100%);
  }

  .words {
    width: 100%;
  }
}
</style>
