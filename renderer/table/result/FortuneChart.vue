<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { at } from '#engine/core/at'
import type { Appearance } from '../contract'
import PlayerName from '../../ui/PlayerName.vue'
import { seatColour } from '../../ui/seats'
import SeatShape from '../../ui/SeatShape.vue'
import { isolated } from '../wording'
import { spreadOut, ticksFor } from './chart'

const MARKS_A_LINE = 3

const props = defineProps<{
  /** For each moment of the game, what each seat was worth. */
  fortunes: readonly number[][]
  players: readonly Appearance[]
  money: (amount: number) => string
}>()
const { t } = useI18n()

const { height: plotHeight } = useElementSize(useTemplateRef('plot'))
const { height: lineHeight } = useElementSize(useTemplateRef('textLine'))
/** In hundredths of the chart's height. */
const labelHeight = computed(() => (100 * lineHeight.value) / (plotHeight.value || Infinity))

const range = computed(() => {
  const all = props.fortunes.flat()
  return { low: Math.min(0, ...all), high: Math.max(1, ...all) }
})
const ticks = computed(() => ticksFor(range.value.low, range.value.high))

function depth(amount: number): number {
  const { low, high } = range.value
  return (100 * (high - amount)) / (high - low)
}

const lines = computed(() => {
  const last = props.fortunes.length - 1
  const ends = spreadOut(at(props.fortunes, last).map(depth), labelHeight.value)
  return props.players.map(({ name }, seat) => {
    const amounts = props.fortunes.map((moment) => at(moment, seat))
    const points = amounts.map((amount, index) => ({ x: (100 * index) / last, y: depth(amount) }))
    // Each seat's marks fall at their own places, so that they do not pile up.
    const stagger = (seat + 1) / (props.players.length + 1)
    const marks = Array.from({ length: MARKS_A_LINE }, (_, mark) =>
      at(points, Math.round((last * (mark + stagger)) / MARKS_A_LINE)),
    )
    const summary = t('result.fortune', {
      name: isolated(name),
      start: props.money(at(amounts, 0)),
      half: props.money(at(amounts, last >> 1)),
      peak: props.money(Math.max(...amounts)),
      end: props.money(at(amounts, last)),
    })
    const path = points.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`).join(' ')
    return { name, seat, path, marks, summary, end: at(ends, seat) }
  })
})
</script>

<template>
  <div
    class="fortune-chart"
    role="img"
    data-testid="chart"
    :aria-label="lines.map(({ summary }) => summary).join(' ')"
  >
    <div class="ticks">
      <span v-for="tick in ticks" :key="tick" :style="{ top: `${depth(tick)}%` }">{{
        money(tick)
      }}</span>
    </div>
    <div ref="plot" class="plot">
      <svg class="lines" viewBox="0 0 100 100" preserveAspectRatio="none">
        <path v-for="tick in ticks" :key="tick" :d="`M0 ${depth(tick)}h100`" />
        <polyline
          v-for="{ seat, path } in lines"
          :key="seat"
          :points="path"
          :style="{ stroke: seatColour(seat) }"
        />
      </svg>
      <template v-for="{ seat, marks } in lines" :key="seat">
        <SeatShape
          v-for="({ x, y }, index) in marks"
          :key="index"
          class="mark"
          :seat
          :style="{ left: `${x}%`, top: `${y}%` }"
        />
      </template>
    </div>
    <div class="names">
      <span
        v-for="{ name, seat, end } in lines"
        :key="seat"
        :style="{ top: `${end}%`, color: seatColour(seat) }"
      >
        <SeatShape :seat /><PlayerName :name />
      </span>
    </div>
    <div class="span">
      <span ref="textLine">{{ t('result.deal') }}</span>
      <span>{{ t('result.end') }}</span>
    </div>
  </div>
</template>

<style scoped>
.fortune-chart {
  display: grid;
  grid-template: minmax(8.5rem, 1fr) auto / auto minmax(0, 1fr) min(5.5rem, 25%);
  gap: 6px;
  padding-top: var(--space-2);
  color: var(--text-soft);
  font-size: var(--text-xs);
}

/* With no height of their own, the labels stack at the top and still set the column's width. */
.ticks > span {
  position: relative;
  display: block;
  line-height: 0;
  text-align: end;
  white-space: nowrap;
}

.plot,
.names {
  position: relative;
}

.lines {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
  fill: none;
}

.lines > * {
  vector-effect: non-scaling-stroke;
}

.lines path {
  stroke: var(--line);
  stroke-dasharray: 2 4;
}

polyline {
  stroke-width: 0.19em;
  stroke-linejoin: round;
}

.mark {
  position: absolute;
  font-size: 1.2em;
  translate: -50% -50%;
}

.names > span {
  position: absolute;
  display: flex;
  align-items: center;
  gap: 0.3em;
  width: 100%;
  font-weight: 600;
  translate: 0 -50%;
}

.span {
  display: flex;
  grid-column: 2;
  flex-wrap: wrap;
  justify-content: space-between;
}
</style>
