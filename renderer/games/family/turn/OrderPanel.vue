<script setup lang="ts">
import UiButton from '#renderer/ui/UiButton.vue'
import ConfirmBar from '../panel/ConfirmBar.vue'
import PromptPanel from '../panel/PromptPanel.vue'
import { useSay, useBoard } from '../context'

const { board, play } = useBoard()
const say = useSay()
</script>

<template>
  <PromptPanel :title="say('order.title')" :help="say('order.help')">
    <ConfirmBar :label="say('order.last')" :move="{ type: 'chooseOrder', go: 'last' }">
      <UiButton
        guarded
        :disabled="board.busy"
        data-testid="go-first"
        @click="play({ type: 'chooseOrder', go: 'first' })"
      >
        {{ say('order.first') }}
      </UiButton>
    </ConfirmBar>
  </PromptPanel>
</template>
