<script setup lang="ts">
import { ref } from 'vue'
import { useTableStore } from '../../connection/table-store'
import TableScreen from '../TableScreen.vue'
import CoverScreen from './CoverScreen.vue'
import { useNudges } from './nudges'
import { usePassing } from './passing'
import SeatsPanel from './SeatsPanel.vue'
import SeatStrip from './SeatStrip.vue'

const store = useTableStore()
const { shared, covered, awaited, passTo, pass, uncover } = usePassing()
const seatsOpen = ref(false)
useNudges()
</script>

<template>
  <CoverScreen v-if="covered" :awaited @uncover="uncover" @pass-to="passTo" />
  <div v-else-if="store.match" class="play-screen" data-testid="play">
    <div class="table">
      <TableScreen :key="`${store.match.id} ${store.match.view.seat}`" @seats="seatsOpen = true" />
    </div>
    <SeatStrip :shared :awaited @pass="pass" @seats="seatsOpen = true" />
    <SeatsPanel v-if="seatsOpen" @close="seatsOpen = false" />
  </div>
</template>

<style scoped>
.play-screen {
  display: flex;
  flex-direction: column;
  height: 100dvh;
}

.table {
  flex: 1;
  min-height: 0;
}
</style>
