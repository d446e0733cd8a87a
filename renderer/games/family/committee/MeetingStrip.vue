<script setup lang="ts">
import { computed } from 'vue'
import { tallyOf } from '#engine/games/family/vote'
import { useBoard } from '../context'
import SplitOnTable from './SplitOnTable.vue'
import TallyBar from './TallyBar.vue'

const { board } = useBoard()
const meeting = computed(() => board.view.meeting)
</script>

<!-- The Split and the tally in the least room, for while the deal form is open. -->
<template>
  <div v-if="meeting && (meeting.split || meeting.drawn?.length)" class="meeting-strip">
    <SplitOnTable :meeting small />
    <TallyBar v-if="meeting.order" :tally="tallyOf(meeting.votes)" />
  </div>
</template>

<style scoped>
.meeting-strip {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
  padding: 4px var(--gutter) 3px;
  border-bottom: 1px solid var(--line);
}
</style>
