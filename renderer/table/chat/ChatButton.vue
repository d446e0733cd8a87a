<script setup lang="ts">
import { ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { isFromBot } from '#engine/protocol/chat-lines'
import UiButton from '../../ui/UiButton.vue'
import { onChatLine } from './lines'

const props = defineProps<{ open: boolean }>()
const { t } = useI18n()

const unread = ref(0)
// A bot's banter is not worth opening the chat for.
onChatLine((line) => !props.open && !isFromBot(line) && unread.value++)
watch(
  () => props.open,
  () => (unread.value = 0),
)
</script>

<template>
  <UiButton
    class="chat-button"
    variant="quiet"
    icon="chat"
    data-testid="chat-button"
    :label="unread > 0 ? t('chat.unread', unread) : t('chat.title')"
    :aria-expanded="open"
  >
    <span v-if="unread > 0" class="unread">{{ Math.min(unread, 99) }}</span>
  </UiButton>
</template>

<style scoped>
.chat-button {
  flex: none;
  padding: 0;
}

.unread {
  position: absolute;
  top: 2px;
  right: 2px;
  min-width: 18px;
  padding-inline: 4px;
  border-radius: 9px;
  background: var(--bad);
  color: var(--ink);
  font-size: 12px;
  font-weight: 700;
  line-height: 18px;
}
</style>
