<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GuestMessage } from '#engine/protocol/guest-messages'
import type { Guest } from '../../connection/guest'
import { useTableStore } from '../../connection/table-store'
import { isolated } from '../wording'
import UiButton from '../../ui/UiButton.vue'

/** A player who only reloads is back before this, and nobody need think of replacing them. */
const ABSENCE_MS = 1500

const props = defineProps<{ shared: boolean; awaited: readonly Guest[] }>()
const emit = defineEmits<{ pass: []; seats: [] }>()
const { t } = useI18n()
const store = useTableStore()

/** An absent player whom the game is waiting for. */
const missing = computed(() =>
  store.match?.view.awaited.find((seat) => {
    const player = store.table?.players[seat]
    return player?.away && !player.bot
  }),
)
const missed = refDebounced(missing, ABSENCE_MS)

/** The one thing about the seats that this viewer should see to now. */
const matter = computed(() => {
  const { table, match } = store
  if (!table || !match || match.view.result) return null
  const { seat, asked } = table.you
  const named = (of: number | null): { name: string } => ({
    name: isolated(table.players[of ?? -1]?.name ?? ''),
  })
  const sending = (message: GuestMessage) => () => store.send(message)
  const next = props.awaited.find((guest) => guest !== store.active)

  if (asked !== null) {
    const act = sending({ type: 'withdrawRequest' })
    return { text: t('seats.strip.asked', named(asked)), action: t('seats.withdraw'), act }
  }
  if (seat !== null && table.players[seat]?.bot) {
    const act = sending({ type: 'handBack', seat })
    return { text: t('seats.strip.stoodIn'), action: t('seats.takeBack'), act }
  }
  if (table.you.runs && !next && missed.value !== undefined && missed.value === missing.value) {
    const act = sending({ type: 'standIn', seat: missed.value, level: 'normal' })
    return { text: t('seats.strip.away', named(missed.value)), action: t('seats.standIn'), act }
  }
  if (props.shared) {
    const text = next ? t('seats.strip.next', named(next.seat)) : t('seats.strip.hand', named(seat))
    return { text, action: t('seats.strip.pass'), act: () => emit('pass') }
  }
  if (seat !== null || store.bigScreen) return null
  return { text: t('seats.strip.watching'), action: t('seats.ask'), act: () => emit('seats') }
})
</script>

<template>
  <aside v-if="matter" class="seat-strip" :aria-label="t('seats.strip.label')">
    <p role="status">{{ matter.text }}</p>
    <UiButton :key="matter.action" variant="quiet" size="small" @click="matter.act">{{
      matter.action
    }}</UiButton>
  </aside>
</template>

<style scoped>
.seat-strip {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  padding: 0 var(--space-1) 0 var(--space-3);
  border-top: 1px solid var(--line);
  background: var(--felt-950);
  font-size: var(--text-sm);
  line-height: 1.15;
}

p {
  min-width: 0;
}

.ui-button {
  flex: none;
  max-width: 50%;
  font-weight: 600;
  text-decoration: underline;
  text-underline-offset: 0.25em;
}
</style>
