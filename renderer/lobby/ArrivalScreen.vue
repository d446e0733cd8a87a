<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TableView } from '#engine/protocol/host-messages'
import { useProfileStore } from '../connection/profile-store'
import { useTableStore } from '../connection/table-store'
import { findGame } from '../games'
import { usePartyStore } from '../party/party-store'
import PersonPicker from '../party/PersonPicker.vue'
import { useDeviceSeats } from '../table/seats/device-seats'
import { isolated, listFormat } from '../table/wording'
import { vHeadline } from '../ui/headline'
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'
import AppearanceForm from './appearance/AppearanceForm.vue'
import type { AppearanceRequest } from './appearance/request'
import ArrivalFrame from './ArrivalFrame.vue'
import LateArrival from './LateArrival.vue'
import BigScreenButton from './options/BigScreenButton.vue'
import { hasPlaceForPerson } from './why-unavailable'

const props = defineProps<{ table: TableView }>()
const emit = defineEmits<{ enter: [] }>()
const { t, locale } = useI18n()
const profile = useProfileStore()
const store = useTableStore()
const party = usePartyStore()
const { claim } = useDeviceSeats()

const game = computed(() => findGame(props.table.game))
/** With one game under way, its seats are listed to pick from. */
const isLate = computed(() => props.table.stage !== 'lobby' && !party.hasSeveralTables)
const taken = computed(() => props.table.players.map(({ portrait }) => portrait))

/** Who is here, so that a guest knows that this is the right party. */
const company = computed(() => {
  if (party.hasSeveralTables) return t('party.size', { tables: party.tables.length })
  const names = props.table.players.map(({ name }) => isolated(name))
  if (names.length === 0) return t('lobby.first')
  return t('lobby.with', { names: listFormat(locale.value).format(names) })
})

const mustWait = computed(() =>
  party.hasSeveralTables
    ? !party.tables.some(
        ({ stage, seats, size }) =>
          stage === 'lobby' && seats.filter(({ person }) => person !== null).length < size.max,
      )
    : !hasPlaceForPerson(props.table),
)

/** Those who are away, and have a place or a score to come back to. */
const absent = computed(() =>
  party.people.filter(
    (one) => one.away && (one.seated || one.night.games > 0 || party.queue.includes(one)),
  ),
)
const returning = ref(false)

function watchAs(request: AppearanceRequest | null): void {
  if (!request) return
  profile.adopt(request)
  store.send({ type: 'rename', ...request })
  emit('enter')
}

function returnAs(person: number): void {
  store.send({ type: 'askReturn', person })
  returning.value = false
}
</script>

<template>
  <ArrivalFrame :game>
    <div class="heading">
      <h1 v-headline>
        {{ party.hasSeveralTables ? t('party.join') : (game?.title ?? table.game) }}
      </h1>
      <p>{{ isLate ? t('lobby.pickSeat') : company }}</p>
    </div>

    <LateArrival v-if="isLate" :table @watch="watchAs" />
    <AppearanceForm
      v-else
      v-slot="{ validate }"
      :label="t('seats.yourName')"
      :start="{ name: profile.name, face: profile.face }"
      :taken
      @submit="(request) => claim({ type: 'sit', wait: true, ...request })"
    >
      <p v-if="mustWait" role="status">{{ t('party.queue.noSeat') }}</p>
      <div class="choices">
        <UiButton variant="primary" size="large" submit :disabled="!store.online">
          {{ t(mustWait ? 'party.queue.join' : 'lobby.sit') }}
        </UiButton>
        <UiButton icon="eye" @click="watchAs(validate())">{{ t('lobby.watch') }}</UiButton>
      </div>
    </AppearanceForm>

    <template #foot>
      <UiButton
        v-if="absent.length > 0 && !isLate"
        variant="quiet"
        size="small"
        icon="device"
        @click="returning = true"
      >
        {{ t('lobby.return.title') }}
      </UiButton>
      <BigScreenButton />
      <UiDialog v-model:open="returning" :title="t('lobby.return.title')">
        <p class="how">{{ t('lobby.return.how') }}</p>
        <PersonPicker :label="t('lobby.return.absent')" :people="absent" @pick="returnAs" />
      </UiDialog>
    </template>
  </ArrivalFrame>
</template>

<style scoped>
.heading p,
[role='status'] {
  color: var(--text-soft);
  font-size: var(--text-sm);
  text-align: center;
}

.choices {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}

.how {
  margin-bottom: var(--space-3);
}
</style>
