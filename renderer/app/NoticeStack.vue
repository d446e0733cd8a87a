<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { diskCause } from '#engine/protocol/disk-causes'
import { LIMITS } from '#engine/protocol/limits'
import UiButton from '../ui/UiButton.vue'
import { useOwnerStore } from '../connection/owner-store'
import NoticeCard from './NoticeCard.vue'
import { useNoticeStore } from './notices'
import { useTableStore } from '../connection/table-store'

/** A link that is back within this time was never worth a mention. */
const BLIP_MS = 900
/** By now it is worth a look at the Wi-Fi. */
const LOST_MS = 15_000

const { t, te } = useI18n()
const ownerStore = useOwnerStore()
const store = useTableStore()
const notices = useNoticeStore()

const down = computed(() => {
  if (store.address === null) return !ownerStore.online
  return store.table !== null && !store.online && !store.active?.state.bye
})
const stillDown = refDebounced(down, BLIP_MS)
const downForLong = ref(false)
watch(down, (_now, _was, onCleanup) => {
  downForLong.value = false
  const timer = setTimeout(() => (downForLong.value = true), LOST_MS)
  onCleanup(() => clearTimeout(timer))
})

const whyNotSaved = computed(() => {
  const code = store.table?.saveError
  return t(`app.cannotSave.${diskCause(code) ?? 'other'}`, { code: code ?? '?' })
})

store.onRefusal(({ reason, move }) => {
  const ofGame = move === undefined ? [] : [`games.${store.match?.game}.refusals.${reason}`]
  const key = [...ofGame, `refusals.table.${reason}`].find((key) => te(key))
  notices.tell(t(key ?? 'refusals.table.malformed', LIMITS))
})
</script>

<template>
  <aside class="notice-stack" aria-live="polite" :aria-label="t('app.notices')">
    <NoticeCard
      v-if="down && stillDown"
      icon="away"
      :text="t(downForLong && store.table ? 'app.stillDown' : 'app.reconnecting')"
    />
    <NoticeCard v-if="store.table?.cannotSave" icon="warning" :text="whyNotSaved" />
    <slot />
    <NoticeCard
      v-if="notices.notice"
      data-testid="notice"
      :icon="notices.notice.icon"
      :text="notices.notice.text"
    >
      <UiButton variant="quiet" icon="close" :label="t('app.dismiss')" @click="notices.dismiss" />
    </NoticeCard>
  </aside>
</template>

<style scoped>
.notice-stack {
  position: fixed;
  inset: var(--space-2) var(--space-2) auto;
  z-index: var(--z-notice);
  display: grid;
  grid-template-columns: minmax(0, 30rem);
  justify-content: center;
  gap: var(--space-2);
  pointer-events: none;
}
</style>
