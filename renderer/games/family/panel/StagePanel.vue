<script setup lang="ts">
import { computed } from 'vue'
import AuditPanel from '../committee/AuditPanel.vue'
import MeetingPanel from '../committee/MeetingPanel.vue'
import ProposePanel from '../committee/ProposePanel.vue'
import { useDraft } from '../draft/store'
import IncomePanel from '../income/IncomePanel.vue'
import { useBoard } from '../context'
import AttackPanel from '../turn/AttackPanel.vue'
import OrderPanel from '../turn/OrderPanel.vue'
import PlanPanel from '../turn/PlanPanel.vue'
import HandPanel from './HandPanel.vue'
import OnlookerPanel from './OnlookerPanel.vue'
import StationPanel from './StationPanel.vue'

const { board } = useBoard()
const { plan } = useDraft()
const prompt = computed(() => board.view.prompt)
const meeting = computed(() => (board.view.stage === 'audit' ? null : board.view.meeting))
</script>

<!-- A panel's drafts live as long as its key, which is the prompt's id. -->
<template>
  <StationPanel v-if="prompt?.kind === 'station'" :prompt />
  <ProposePanel v-else-if="prompt?.kind === 'propose'" :key="prompt.id" :prompt />
  <AuditPanel v-else-if="prompt?.kind === 'audit'" :key="`audit${prompt.id}`" :prompt />
  <IncomePanel v-else-if="prompt?.kind === 'playCards'" :key="`cards${prompt.id}`" :prompt />
  <OrderPanel v-else-if="prompt?.kind === 'chooseOrder'" :key="`order${prompt.id}`" />
  <AttackPanel v-else-if="plan.isAttacking" />
  <PlanPanel v-else-if="plan.preview" :preview="plan.preview" />
  <HandPanel v-else-if="board.asHand && !prompt" :cards="board.view.hand ?? []" />
  <MeetingPanel v-else-if="meeting" :meeting />
  <OnlookerPanel v-else />
</template>
