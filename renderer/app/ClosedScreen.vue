<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { HostSays } from '#engine/protocol/host-messages'
import type { Farewell } from '#engine/protocol/words'
import { version } from '../../package.json'
import { HERE, useTableStore } from '../connection/table-store'
import { vHeadline } from '../ui/headline'
import type { IconName } from '../ui/icons'
import UiButton from '../ui/UiButton.vue'
import UiIcon from '../ui/UiIcon.vue'
import ArrivalFrame from '../lobby/ArrivalFrame.vue'

const ICONS: Partial<Record<Farewell, IconName>> = {
  displaced: 'device',
  locked: 'lock',
  removed: 'leave',
}

const props = defineProps<{ farewell: HostSays<'bye'> }>()
const { t } = useI18n()
const store = useTableStore()

const address = computed(() => store.address ?? HERE)
const blanks = computed(() => ({
  ours: version,
  theirs: props.farewell.version ?? '?',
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
    <UiIcon :name="ICONS[farewell.reason] ?? 'warning'" />
    <h1 v-headline>{{ t(`farewells.${farewell.reason}.title`) }}</h1>
    <p role="alert">{{ t(`farewells.${farewell.reason}.text`, blanks) }}</p>
    <UiButton v-if="farewell.reason === 'otherHost'" variant="primary" @click="joinAsNewcomer">
      {{ t('farewells.otherHost.action') }}
    </UiButton>
    <UiButton v-else variant="primary" @click="store.join(address)">
      {{ t(farewell.reason === 'displaced' ? 'lobby.playHere' : 'lobby.knockAgain') }}
    </UiButton>
  </ArrivalFrame>
</template>
