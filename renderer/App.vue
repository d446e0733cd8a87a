<script setup lang="ts">
import { HERE, useTableStore } from './link/table-store'

const store = useTableStore()
store.join(HERE)
</script>

<template>
  <main :aria-busy="!store.online" />
</template>
