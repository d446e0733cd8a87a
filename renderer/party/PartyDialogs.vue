<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import type { TableView } from '#engine/protocol/host-messages'
import { usePartyDialogs } from './party-dialogs'

const AddTableDialog = defineAsyncComponent(() => import('./AddTableDialog.vue'))
const EveningDialog = defineAsyncComponent(() => import('./EveningDialog.vue'))

defineProps<{ table: TableView }>()
const dialogs = usePartyDialogs()
</script>

<template>
  <EveningDialog v-if="dialogs.shown === 'evening'" :table @close="dialogs.close" />
  <AddTableDialog v-else-if="dialogs.shown === 'addTable' && table.you.runs" :table />
</template>
