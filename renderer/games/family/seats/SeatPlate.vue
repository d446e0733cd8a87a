<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '#engine/core/game'
import type { Player } from '#engine/protocol/host-messages'
import MoneyCount from '#renderer/ui/MoneyCount.vue'
import SeatBadge from '#renderer/ui/SeatBadge.vue'
import { seatColour } from '#renderer/ui/seats'
import GameIcon from '../art/GameIcon.vue'
import PieceFigure from '../art/PieceFigure.vue'
import { useSay } from '../context'
import { money } from '../words'
import type { SeatFigures } from './figures'

/** An Official's card bears the same pillars as the treasury. */
const CARD_ICONS = { rackets: 'cards', officials: 'treasury' } as const

const { figures } = defineProps<{
  seat: Seat
  player: Player
  figures: SeatFigures
  awaited: boolean
  own: boolean
}>()
const emit = defineEmits<{ open: [seat: Seat] }>()
const say = useSay()
const inOffice = computed(() => figures.chairs || figures.sheltered || figures.hirelings.length > 0)
</script>

<template>
  <button
    type="button"
    class="seat-plate"
    :class="{ awaited, own, leads: figures.leads, 'in-office': inOffice }"
    :style="{ '--family': seatColour(seat) }"
    aria-haspopup="dialog"
    :data-plate="seat"
    :data-anchor="`seat${seat}`"
    :data-coach="own ? 'own-seat' : undefined"
    @click="emit('open', seat)"
  >
    <span class="plate">
      <SeatBadge :player :seat :awaited :you="own" />
      <span class="laundered">
        <span v-if="figures.leads" class="crown" role="img" :aria-label="say('seat.leads')">
          <GameIcon name="crown" />
        </span>
        <span class="sr-only">{{ say('seat.laundered') }}</span>
        <MoneyCount :amount="figures.laundered" :format="money" data-testid="laundered" />
      </span>
      <span class="counts">
        <span class="cash">
          <GameIcon name="cash" />
          <span class="sr-only">{{ say('seat.cash') }}</span>
          <MoneyCount :amount="figures.cash" :format="money" data-testid="cash" />
        </span>
        <span v-for="(icon, kind) in CARD_ICONS" :key="kind" class="cards">
          <GameIcon :name="icon" />
          <span class="sr-only">{{ say(`seat.${kind}`) }}</span>
          {{ figures[kind] }}
        </span>
        <span
          v-for="record in ['kept', 'broken'] as const"
          :key="record"
          :class="figures[record] > 0 ? record : 'sr-only'"
          :data-testid="record"
        >
          <GameIcon :name="record" />
          <span class="sr-only">{{ say(`seat.${record}`) }}</span>
          {{ figures[record] }}
        </span>
      </span>
      <span class="offices">
        <span v-if="figures.chairs" role="img" :aria-label="say('seat.chairs')">
          <GameIcon name="gavel" />
        </span>
        <span
          v-for="kind in figures.hirelings"
          :key="kind"
          role="img"
          :aria-label="say(`piece.${kind}`)"
        >
          <PieceFigure :kind />
        </span>
        <span v-if="figures.sheltered" role="img" :aria-label="say('seat.sheltered')">
          <GameIcon name="shelter" />
        </span>
      </span>
    </span>
  </button>
</template>

<style scoped src="./plate.css"></style>
