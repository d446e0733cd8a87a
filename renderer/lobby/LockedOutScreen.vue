<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { TableView } from '#engine/protocol/host-messages'
import { useTableStore } from '../connection/table-store'
import PersonPicker from '../party/PersonPicker.vue'
import { vHeadline } from '../ui/headline'
import UiIcon from '../ui/UiIcon.vue'
import ArrivalFrame from './ArrivalFrame.vue'

defineProps<{ absent: NonNullable<TableView['you']['outside']> }>()
const { t } = useI18n()
const store = useTableStore()
</script>

<template>
  <ArrivalFrame>
    <UiIcon name="lock" />
    <h1 v-headline>{{ t('lobby.lockedOut.title') }}</h1>
    <p>{{ t('lobby.lockedOut.text') }}</p>
    <template v-if="absent.length > 0">
      <p>{{ t('lobby.return.how') }}</p>
      <PersonPicker
        :label="t('lobby.return.absent')"
        :people="absent"
        @pick="(person) => store.send({ type: 'askReturn', person })"
      />
    </template>
  </ArrivalFrame>
</template>
