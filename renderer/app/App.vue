<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import NoticeStack from './NoticeStack.vue'
import { useTableStore } from '../connection/table-store'
import { useCurrentTable } from './current-table'
import { useSoundUnlock } from '../table/sound'
import TableRouter from './TableRouter.vue'
import SeatNotices from '../table/seats/SeatNotices.vue'

// A guest never sees it, and so never fetches it.
const HomeScreen = defineAsyncComponent(() => import('../home/HomeScreen.vue'))

const store = useTableStore()
useCurrentTable()
useSoundUnlock()
</script>

<template>
  <HomeScreen v-if="store.address === null || store.preparing" />
  <TableRouter v-else />
  <NoticeStack><SeatNotices /></NoticeStack>
</template>
