<script setup lang="ts">
import { useTableStore } from '../connection/table-store'
import { useGameScreens } from './load-game'
import TableInPlay from './TableInPlay.vue'

defineEmits<{ seats: [] }>()
const store = useTableStore()
const screens = useGameScreens()
</script>

<template>
  <TableInPlay
    v-if="store.table && store.match && screens"
    :table="store.table"
    :match="store.match"
    :screens
    @seats="$emit('seats')"
  />
</template>
