<script setup lang="ts">
import { onUnmounted, ref, watch } from 'vue'

const COUNT_MS = 700

const props = defineProps<{
  amount: number
  format: (amount: number) => string
  /** Counts up from here when it first shows. */
  from?: number
}>()

const shown = ref(props.from ?? props.amount)
let frame = 0

watch(
  () => props.amount,
  (target) => {
    cancelAnimationFrame(frame)
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) shown.value = target
    const [origin, began] = [shown.value, performance.now()]
    const count = (): void => {
      const left = Math.max(0, 1 - (performance.now() - began) / COUNT_MS)
      shown.value = Math.round(target + (origin - target) * left ** 2)
      if (shown.value !== target) frame = requestAnimationFrame(count)
    }
    count()
  },
  { immediate: true },
)
onUnmounted(() => cancelAnimationFrame(frame))
</script>

<template>
  <span
    class="money-count"
    :class="{ rising: shown < amount, falling: shown > amount }"
    :data-amount="amount"
    >{{ format(shown) }}</span
  >
</template>

<style scoped>
.money-count {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.money-count.rising {
  color: var(--good);
}

.money-count.falling {
  color: var(--bad);
}
</style>
