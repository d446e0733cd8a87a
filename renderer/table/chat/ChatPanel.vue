<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { isFromBot } from '#engine/protocol/chat-lines'
import type { ChatLine } from '#engine/protocol/host-messages'
import { LIMITS } from '#engine/protocol/limits'
import { isLongerThan, tidy } from '#engine/protocol/text'
import { PHRASES, type Phrase } from '#engine/protocol/words'
import { useTableStore } from '../../connection/table-store'
import PlayerPortrait from '../../ui/PlayerPortrait.vue'
import UiButton from '../../ui/UiButton.vue'
import UiField from '../../ui/UiField.vue'
import UiIcon from '../../ui/UiIcon.vue'
import { isolated } from '../wording'
import ChatMessage from './ChatMessage.vue'
import { chatDraftOf } from './draft'
import { useChatTiming } from './timing'

const SAID_MS = 600
const BOT_LINES_SHOWN = 2

const props = defineProps<{
  /** Starts with the one-tap phrases on show. */
  phrases?: boolean
}>()
const { t } = useI18n()
const store = useTableStore()
const timing = useChatTiming()

const revealed = ref(false)
const covered = computed(() => store.whispersCovered && !revealed.value)
watch([() => store.whispersCovered, () => store.active], () => (revealed.value = false))
// A half-typed whisper is a secret too, so under cover the device has a draft of its own.
const draft = computed(() => chatDraftOf((!covered.value && store.active) || store))
const error = ref<string>()
const showPhrases = ref(props.phrases)

const heard = computed(() =>
  covered.value ? timing.lines.filter(({ to }) => to === null) : timing.lines,
)
const unfolded = ref(false)
/** Once a friend has spoken, the bots' older lines fold away, or they would scroll that out of sight. */
const folded = computed(() => {
  const seat = store.table?.you.seat ?? null
  const isFriends = (line: ChatLine): boolean =>
    !isFromBot(line) && (seat === null || line.from.seat !== seat)
  return heard.value.some(isFriends) ? heard.value.filter(isFromBot).slice(0, -BOT_LINES_SHOWN) : []
})
const lines = computed(() =>
  heard.value.filter((line) => unfolded.value || !folded.value.includes(line)),
)
const ownName = computed(() => store.table?.players[store.table.you.seat ?? -1]?.name ?? '')
const listeners = computed(() =>
  (store.table?.players ?? [])
    .map((player, seat) => ({ ...player, seat }))
    .filter(({ person, seat }) => person && seat !== store.table?.you.seat),
)
const label = computed(() =>
  draft.value.whisperTo === null
    ? t('chat.say')
    : t('chat.whisperTo', { name: isolated(draft.value.whisperTo) }),
)

const keys = new WeakMap<ChatLine, symbol>()
function keyOf(line: ChatLine): symbol | undefined {
  if (!keys.has(line)) keys.set(line, Symbol())
  return keys.get(line)
}

function send(words: { type: 'say'; text: string } | { type: 'phrase'; phrase: Phrase }): boolean {
  const to = listeners.value.find(({ name }) => name === draft.value.whisperTo)?.seat
  if (draft.value.whisperTo !== null && to === undefined) {
    error.value = t('chat.gone', { name: isolated(draft.value.whisperTo) })
    draft.value.whisperTo = null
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
  const text = tidy(draft.value.text)
  if (isLongerThan(text, LIMITS.chatLength)) {
    error.value = t('chat.tooLong', { limit: LIMITS.chatLength })
  } else if (text && send({ type: 'say', text })) draft.value.text = ''
}
</script>

<template>
  <div class="chat-panel" :class="{ whispering: draft.whisperTo !== null }" data-testid="chat">
    <div class="lines" role="region" tabindex="0" :aria-label="t('chat.lines')">
      <ol v-if="lines.length > 0">
        <ChatMessage v-for="line in lines" :key="keyOf(line)" :line />
      </ol>
      <p v-else class="silence">{{ t('chat.empty') }}</p>
      <UiButton
        v-if="folded.length > 0"
        class="unfold"
        variant="quiet"
        size="small"
        :aria-pressed="unfolded"
        @click="unfolded = !unfolded"
        >{{ t('chat.fromBots', folded.length) }}</UiButton
      >
    </div>

    <UiButton
      v-if="store.whispersCovered && store.chat.some(({ to }) => to !== null)"
      size="small"
      :icon="revealed ? 'lock' : 'eye'"
      guarded
      @click="revealed = !revealed"
    >
      {{ revealed ? t('chat.cover') : t('chat.reveal', { name: isolated(ownName) }) }}
    </UiButton>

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
        :aria-pressed="draft.whisperTo === name"
        @click="draft.whisperTo = draft.whisperTo === name ? null : name"
      >
        <PlayerPortrait :portrait :seat size="30px" />
      </UiButton>
    </div>

    <form @submit.prevent="say">
      <p v-if="draft.whisperTo !== null" class="addressee" role="status" data-testid="whispering">
        <UiIcon name="lock" /> {{ t('chat.onlyFor', { name: isolated(draft.whisperTo) }) }}
      </p>
      <UiField
        v-model="draft.text"
        :label
        hide-label
        :placeholder="label"
        :error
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
        <UiButton
          submit
          :icon="draft.whisperTo === null ? 'send' : 'lock'"
          :label="t('chat.send')"
        />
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

.unfold {
  flex: none;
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

/* In a whisper's own colours, as it will show among the lines. */
.whispering form,
.whispering .phrases > * {
  border: 1px dashed var(--seat-4);
  background: var(--whisper);
  color: var(--cream);
}

.whispering form {
  padding: var(--space-1);
  border-radius: var(--radius);
}

.addressee {
  margin: 0 var(--space-1) var(--space-1);
  font-size: var(--text-sm);
  font-weight: 600;
  overflow-wrap: anywhere;
}

.phrases > .said {
  background: var(--cream);
  color: var(--ink);
}
</style>
