<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { HostSays } from '#engine/protocol/host-messages'
import type { CloseReason } from '#engine/protocol/words'
import { version } from '../../package.json'
import { HERE, useTableStore } from '../connection/table-store'
import { vHeadline } from '../ui/headline'
import type { IconName } from '../ui/icons'
import UiButton from '../ui/UiButton.vue'
import UiIcon from '../ui/UiIcon.vue'
import ArrivalFrame from '../lobby/ArrivalFrame.vue'

const ICONS: Partial<Record<CloseReason, IconName>> = {
  displaced: 'device',
  locked: 'lock',
  removed: 'leave',
}

const props = defineProps<{ bye: HostSays<'bye'> }>()
const { t } = useI18n()
const store = useTableStore()

const address = computed(() => store.address ?? HERE)
const blanks = computed(() => ({
  ours: version,
  theirs: props.bye.version ?? '?',
  link: `http://${address.value === HERE ? location.host : address.value}`,
}))

/** The old host's tokens are given up. A page trusts one host's key, so it has to load anew. */
function joinAsNewcomer(): void {
  store.forgetTokens()
  if (address.value === HERE) location.reload()
  else store.join(address.value)
}
</script>

<template>
  <ArrivalFrame>
    <UiIcon :name="ICONS[bye.reason] ?? 'warning'" />
    <h1 v-headline>{{ t(`closed.${bye.reason}.title`) }}</h1>
    <p role="alert">{{ t(`closed.${bye.reason}.text`, blanks) }}</p>
    <UiButton v-if="bye.reason === 'otherHost'" variant="primary" @click="joinAsNewcomer">
      {{ t('closed.otherHost.action') }}
    </UiButton>
    <UiButton v-else variant="primary" @click="store.join(address)">
      {{ t(bye.reason === 'displaced' ? 'lobby.playHere' : 'lobby.joinAgain') }}
    </UiButton>
  </ArrivalFrame>
</template>
