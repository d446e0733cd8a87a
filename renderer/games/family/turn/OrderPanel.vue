<script setup lang="ts">
import { ref } from 'vue'
import UiChoice from '#renderer/ui/UiChoice.vue'
import ConfirmBar from '../panel/ConfirmBar.vue'
import PromptPanel from '../panel/PromptPanel.vue'
import { useSay } from '../table'

const say = useSay()
const ORDERS = ['first', 'last'] as const
const go = ref<(typeof ORDERS)[number]>('last')
</script>

<template>
  <PromptPanel :title="say('order.title')" :help="say('order.help')">
    <UiChoice
      v-model="go"
      :label="say('order.title')"
      hide-label
      :options="ORDERS.map((value) => ({ value, label: say(`order.${value}`) }))"
    />
    <ConfirmBar :label="say(`order.confirm.${go}`)" :move="{ type: 'chooseOrder', go }" />
  </PromptPanel>
</template>
