<script setup lang="ts">
import { useTableStore } from '../connection/table-store'
import TableInPlay from './TableInPlay.vue'

defineEmits<{ seats: [] }>()
const store = useTableStore()
</script>

<template>
  <TableInPlay
    v-if="store.table && store.match && store.screens"
    :table="store.table"
    :match="store.match"
    :screens="store.screens"
    @seats="$emit('seats')"
  />
</template>
