<script setup lang="ts">
import { ref, watch } from 'vue'

const COUNT_MS = 700
/** No eye reads figures quicker, and each one costs a layout. */
const TICK_MS = 70

const props = defineProps<{
  amount: number
  format: (amount: number) => string
  /** Counts up from here when it first shows. */
  from?: number
}>()

const shown = ref(props.from ?? props.amount)

watch(
  () => props.amount,
  (target, _was, onCleanup) => {
    let timer: number | undefined
    onCleanup(() => clearTimeout(timer))
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) shown.value = target
    const [origin, began] = [shown.value, performance.now()]
    const count = (): void => {
      const left = Math.max(0, 1 - (performance.now() - began) / COUNT_MS)
      shown.value = Math.round(target + (origin - target) * left ** 2)
      if (shown.value !== target) timer = window.setTimeout(count, TICK_MS)
    }
    count()
  },
  { immediate: true },
)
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
