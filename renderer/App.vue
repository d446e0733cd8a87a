<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import NoticeStack from './link/NoticeStack.vue'
import { useTableStore } from './link/table-store'
import { useWhereabouts } from './link/whereabouts'
import TableRoom from './lobby/TableRoom.vue'
import SeatRequests from './seats/SeatRequests.vue'

// A guest never sees it, and so never fetches it.
const HomeScreen = defineAsyncComponent(() => import('./home/HomeScreen.vue'))

const store = useTableStore()
useWhereabouts()
</script>

<template>
  <HomeScreen v-if="store.address === null || store.preparing" />
  <TableRoom v-else />
  <NoticeStack><SeatRequests /></NoticeStack>
</template>
