<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BaseView, Rules } from '#engine/core/game'
import type { Player } from '#engine/protocol/host-messages'
import { useTableStore } from '../connection/table-store'
import UiButton from '../ui/UiButton.vue'
import TableNotice from './TableNotice.vue'
import { isolated, listFormat } from './wording'

const props = defineProps<{ rules: Rules; view: BaseView; players: readonly Player[] }>()
const { t, locale } = useI18n()
const store = useTableStore()

const names = (players: readonly Player[]): string =>
  listFormat(locale.value).format(players.map(({ name }) => isolated(name)))

const me = computed(() => (props.view.seat === null ? undefined : props.players[props.view.seat]))
const awaited = computed(() => props.view.awaited.flatMap((seat) => props.players[seat] ?? []))
const missing = computed(() => awaited.value.filter(({ away, bot }) => away && !bot))

const talk = computed(() =>
  awaited.value.some(({ bot }) => bot) ? props.rules.talk?.(props.view) : undefined,
)
/** The people who have yet to say that the bot may take its decision. */
const talking = computed(() => props.players.filter((p) => !p.bot && !p.away && !p.ready))
const holdsUp = computed(() => talking.value.some((player) => player === me.value))

/** The talk that this player has called done, before the host has said so. */
const done = ref<number>()
watch([holdsUp, () => store.online], () => (done.value = undefined))

function ready(id: number): void {
  if (store.send({ type: 'ready', talk: id })) done.value = id
}
</script>

<template>
  <!-- Whoever runs the table has a strip of their own, which offers a stand-in. -->
  <TableNotice
    v-if="missing.length > 0 && !store.table?.you.runs"
    icon="away"
    :text="t('table.away', { names: names(missing) }, missing.length)"
  />

  <TableNotice
    v-if="talk !== undefined && talking.length > 0"
    icon="chat"
    :text="
      holdsUp ? t('table.talk') : t('table.stillTalking', { names: names(talking) }, talking.length)
    "
  >
    <UiButton
      v-if="me && !me.bot"
      variant="primary"
      icon="check"
      data-testid="ready"
      data-coach="ready"
      :disabled="!holdsUp || done === talk"
      @click="ready(talk)"
    >
      {{ t('table.ready') }}
    </UiButton>
  </TableNotice>
</template>
