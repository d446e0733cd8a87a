<script setup lang="ts">
import { computed } from 'vue'
import type { Offer } from '#engine/games/family/schemas'
import { useTableStore } from '#renderer/connection/table-store'
import { reasonKey } from '#renderer/table/chat/reason-key'
import PlayerPortrait from '#renderer/ui/PlayerPortrait.vue'
import { useSay } from '../context'
import { money } from '../words'
import { lineWith } from './offer-line'

const props = defineProps<{ offer: Offer }>()
const store = useTableStore()
const say = useSay()
const line = computed(() => lineWith(props.offer, store.chat))
</script>

<template>
  <p v-if="line" class="offer-line" data-testid="offer-line">
    <PlayerPortrait :portrait="line.persona" :seat="offer.from" size="1.5rem" />
    <q>{{ say(reasonKey(line), { sum: money(offer.sum) }) }}</q>
  </p>
</template>

<style scoped>
.offer-line {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: 2px;
  color: var(--oxblood);
  font-style: italic;
}
</style>
