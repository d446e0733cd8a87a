<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { onUpdated, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TableView } from '#engine/protocol/host-messages'
import { useProfileStore } from '../connection/profile-store'
import { usePartyStore } from '../party/party-store'
import SeatsPanel from '../table/seats/SeatsPanel.vue'
import QrCode from '../ui/QrCode.vue'
import UiButton from '../ui/UiButton.vue'

/** In rem, the largest first. Nothing on a television may be under 1. */
const HEADLINE_SIZES = [1.9, 1.6, 1.3, 1]

defineProps<{ title: string; table: TableView }>()
defineEmits<{ overview: [] }>()
const party = usePartyStore()
const { t } = useI18n()
const profile = useProfileStore()
const menuOpen = ref(false)

const header = useTemplateRef('header')
const headline = useTemplateRef('headline')

/** Gives the headline the largest size at which all of it shows. */
function fitHeadline(): void {
  if (!headline.value || !header.value) return
  for (const size of HEADLINE_SIZES) {
    headline.value.style.fontSize = `${size}rem`
    if (headline.value.offsetHeight <= header.value.clientHeight) return
  }
}
onUpdated(fitHeadline)
useResizeObserver(header, fitHeadline)
</script>

<template>
  <header ref="header" class="stage-header">
    <div class="corner">
      <h1>{{ party.hasSeveralTables ? t('party.table', { number: table.number }) : title }}</h1>
      <UiButton
        variant="quiet"
        icon="menu"
        :label="t('table.menu')"
        data-testid="table-menu"
        @click="menuOpen = true"
      />
      <UiButton
        variant="quiet"
        :icon="profile.sound ? 'sound' : 'mute'"
        :label="t(profile.sound ? 'table.mute' : 'table.unmute')"
        @click="profile.sound = !profile.sound"
      />
      <UiButton
        v-if="party.hasSeveralTables"
        variant="quiet"
        icon="people"
        :label="t('stage.allTables')"
        @click="$emit('overview')"
      />
    </div>
    <p ref="headline" class="headline" data-testid="headline"><slot /></p>
    <div v-if="table.invite" class="invite" data-testid="join-card">
      <span class="eyebrow">{{ t('stage.join') }}</span>
      <QrCode :text="table.invite" :label="t('table.joinCode', { invite: table.invite })" />
    </div>
    <SeatsPanel v-if="menuOpen" @close="menuOpen = false" />
  </header>
</template>

<style scoped>
.stage-header {
  display: grid;
  grid-template: 4.8rem / 9.5rem minmax(0, 1fr) 9.5rem;
  align-items: center;
  gap: 0.5rem;
}

h1 {
  font-size: 1.35rem;
  white-space: nowrap;
}

.ui-button {
  opacity: 0.6;
}

.headline {
  font-size: 1.9rem;
  font-weight: 500;
  line-height: 1.18;
  text-align: center;
  overflow-wrap: anywhere;
}

.invite {
  display: flex;
  align-items: center;
  justify-content: end;
  gap: 0.5rem;
}

.invite svg {
  flex: none;
  width: 4.6rem;
  border-radius: 0.2rem;
}
</style>
