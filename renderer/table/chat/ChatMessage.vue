<script setup lang="ts">
import type { ChatLine } from '#engine/protocol/host-messages'
import PlayerPortrait from '../../ui/PlayerPortrait.vue'
import UiIcon from '../../ui/UiIcon.vue'
import { useChatWords } from './lines'

defineProps<{ line: ChatLine }>()
const { speaker, text } = useChatWords()
</script>

<template>
  <li class="chat-message" :class="{ whisper: line.to !== null }" data-testid="chat-line">
    <PlayerPortrait
      v-if="line.from.portrait"
      :portrait="line.from.portrait"
      :seat="line.from.seat"
    />
    <span v-else class="onlooker"><UiIcon name="eye" /></span>
    <div class="balloon">
      <p class="speaker"><UiIcon v-if="line.to !== null" name="lock" /> {{ speaker(line) }}</p>
      <p dir="auto" data-testid="chat-text">{{ text(line) }}</p>
    </div>
  </li>
</template>

<style scoped>
.chat-message {
  --portrait: 1.75rem;
  display: flex;
  align-items: flex-start;
  gap: var(--space-2);
  padding: 2px;
  font-size: var(--text-sm);
  line-height: 1.25;
}

.onlooker {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--portrait);
  height: var(--portrait);
  border-radius: 50%;
  background: var(--felt-600);
}

/* Clipped, so that stacked accents cannot climb over the lines around. */
.balloon {
  min-width: 0;
  padding: 0.25em 0.65em 0.35em;
  overflow: hidden;
  border: 1px solid var(--balloon-edge, transparent);
  border-radius: 2px var(--radius-lg) var(--radius-lg);
  background: var(--balloon, var(--felt-700));
  overflow-wrap: anywhere;
}

.speaker {
  color: var(--accent);
  font-size: var(--text-xs);
  font-weight: 600;
}

.whisper .balloon {
  --accent: var(--seat-4);
  border: 1px dashed var(--seat-4);
  background: var(--whisper);
  color: var(--cream);
}
</style>
