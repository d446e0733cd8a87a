<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { ChatLine } from '#engine/protocol/host-messages'
import { LIMITS } from '#engine/protocol/limits'
import { isLongerThan, tidy } from '#engine/protocol/text'
import { PHRASES, type Phrase } from '#engine/protocol/words'
import { useTableStore } from '../../connection/table-store'
import PlayerPortrait from '../../ui/PlayerPortrait.vue'
import UiButton from '../../ui/UiButton.vue'
import UiField from '../../ui/UiField.vue'
import { isolated } from '../wording'
import ChatMessage from './ChatMessage.vue'

const SAID_MS = 600

const props = defineProps<{
  /** Starts with the one-tap phrases on show. */
  phrases?: boolean
}>()
const { t } = useI18n()
const store = useTableStore()

const draft = ref('')
const error = ref<string>()
const showPhrases = ref(props.phrases)
/** By name, since seats can change places while a whisper is being typed. */
const whisperTo = ref<string | null>(null)

const listeners = computed(() =>
  (store.table?.players ?? [])
    .map((player, seat) => ({ ...player, seat }))
    .filter(({ person, seat }) => person && seat !== store.table?.you.seat),
)
const label = computed(() =>
  whisperTo.value === null
    ? t('chat.say')
    : t('chat.whisperTo', { name: isolated(whisperTo.value) }),
)

const keys = new WeakMap<ChatLine, symbol>()
function keyOf(line: ChatLine): symbol | undefined {
  if (!keys.has(line)) keys.set(line, Symbol())
  return keys.get(line)
}

function send(words: { type: 'say'; text: string } | { type: 'phrase'; phrase: Phrase }): boolean {
  const to = listeners.value.find(({ name }) => name === whisperTo.value)?.seat
  if (whisperTo.value !== null && to === undefined) {
    error.value = t('chat.gone', { name: isolated(whisperTo.value) })
    whisperTo.value = null
  } else error.value = store.send({ ...words, to }) ? undefined : t('chat.offline')
  return error.value === undefined
}

const justSaid = refAutoReset<Phrase | null>(null, SAID_MS)

function sayPhrase(phrase: Phrase): void {
  if (!send({ type: 'phrase', phrase })) return
  justSaid.value = phrase
  showPhrases.value = props.phrases
}

function say(): void {
  const text = tidy(draft.value)
  if (isLongerThan(text, LIMITS.chatLength)) {
    error.value = t('chat.tooLong', { limit: LIMITS.chatLength })
  } else if (text && send({ type: 'say', text })) draft.value = ''
}
</script>

<template>
  <div class="chat-panel" data-testid="chat">
    <div class="lines" role="region" tabindex="0" :aria-label="t('chat.lines')">
      <ol v-if="store.chat.length > 0">
        <ChatMessage v-for="line in store.chat" :key="keyOf(line)" :line />
      </ol>
      <p v-else class="silence">{{ t('chat.empty') }}</p>
    </div>

    <div v-if="showPhrases" class="phrases" role="group" :aria-label="t('chat.quick')">
      <UiButton
        v-for="phrase in PHRASES"
        :key="phrase"
        size="small"
        :class="{ said: phrase === justSaid }"
        @click="sayPhrase(phrase)"
      >
        {{ t(`chat.phrases.${phrase}`) }}
      </UiButton>
    </div>

    <div v-if="listeners.length > 0" class="whispers" role="group" :aria-label="t('chat.whisper')">
      <span class="eyebrow" aria-hidden="true">{{ t('chat.whisper') }}</span>
      <UiButton
        v-for="{ name, portrait, seat } in listeners"
        :key="seat"
        class="ear"
        variant="quiet"
        :label="t('chat.whisperTo', { name: isolated(name) })"
        :aria-pressed="whisperTo === name"
        @click="whisperTo = whisperTo === name ? null : name"
      >
        <PlayerPortrait :portrait :seat size="30px" />
      </UiButton>
    </div>

    <form @submit.prevent="say">
      <UiField
        v-model="draft"
        :label
        hide-label
        :placeholder="label"
        :error
        :hint="whisperTo === null ? undefined : t('chat.onlyFor', { name: isolated(whisperTo) })"
        enterkeyhint="send"
        data-testid="chat-input"
        @input="error = undefined"
      >
        <UiButton
          v-if="!phrases"
          icon="chat"
          :label="t('chat.quick')"
          :aria-pressed="showPhrases"
          @click="showPhrases = !showPhrases"
        />
        <UiButton submit icon="send" :label="t('chat.send')" />
      </UiField>
    </form>
  </div>
</template>

<style scoped>
.chat-panel {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
}

/* Reversed, the box keeps to its newest line until the reader scrolls away. */
.lines {
  display: flex;
  flex: 1 1 0;
  flex-direction: column-reverse;
  min-height: 5rem;
  overflow-y: auto;
  outline-offset: 0;
}

ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
}

.silence {
  margin: auto;
  color: var(--text-soft);
  font-size: var(--text-sm);
  text-align: center;
}

.phrases,
.whispers {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
}

.phrases {
  gap: 4px;
}

.phrases > * {
  flex: 1 1 auto;
}

.whispers .eyebrow {
  margin-right: var(--space-1);
}

.ear {
  padding: 0;
}

.said {
  background: var(--cream);
  color: var(--ink);
}
</style>
