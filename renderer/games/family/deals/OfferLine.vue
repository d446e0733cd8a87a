<script setup lang="ts">
import { computed } from 'vue'
import type { Offer } from '#engine/games/family/schemas'
import { useTableStore } from '#renderer/connection/table-store'
import { useChatWords } from '#renderer/table/chat/lines'
import PlayerPortrait from '#renderer/ui/PlayerPortrait.vue'
import { lineWith } from './offer-line'

const props = defineProps<{ offer: Offer }>()
const store = useTableStore()
const { text } = useChatWords()
const line = computed(() => lineWith(props.offer, store.chat))
</script>

<template>
  <p v-if="line?.from.portrait" class="offer-line" data-testid="offer-line">
    <PlayerPortrait :portrait="line.from.portrait" :seat="offer.from" size="1.5rem" />
    <q>{{ text(line) }}</q>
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
