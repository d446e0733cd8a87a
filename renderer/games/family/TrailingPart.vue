<script setup lang="ts">
import { shallowReactive, watch } from 'vue'
import { inSpareFrame } from '#renderer/ui/spare-frames'
import { provideTable, useTable } from './table'

const table = useTable()
const board = shallowReactive({ ...table.board })
const follow = (): void => void Object.assign(board, table.board)
watch(
  () => ({ ...table.board }),
  () => inSpareFrame(follow),
)
provideTable({ ...table, board })
</script>

<!-- For a part of the board that sends no move, and so can follow the game in a spare frame. -->
<template>
  <slot :board />
</template>
