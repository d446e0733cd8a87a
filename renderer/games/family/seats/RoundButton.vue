<script setup lang="ts">
import { computed, ref } from 'vue'
import { currentBanner } from '#engine/games/family/income'
import MoneyCount from '#renderer/ui/MoneyCount.vue'
import RacketBanner from '../art/RacketBanner.vue'
import { useSay, useBoard } from '../context'
import { money, suitName } from '../words'
import RoundDialog from './RoundDialog.vue'

const { view } = useBoard().board
const say = useSay()
const isOpen = ref(false)

const bonus = computed(() => {
  const banner = currentBanner(view)
  return banner === 'official' ? null : banner
})
const title = computed(() => {
  const { round, rounds } = view
  if (round === 0) return say('phase.setup')
  return round === rounds ? say('round.last') : say('round.of', { round, rounds })
})
const detail = computed(() => {
  if (view.round === 0) return say('round.toCome', { count: view.rounds })
  return bonus.value
    ? say('round.bonus', { suit: suitName(bonus.value) })
    : say(`phase.${view.phase}`)
})
</script>

<template>
  <div class="round" :style="{ '--done': view.round / view.rounds }">
    <button
      type="button"
      aria-haspopup="dialog"
      data-testid="round"
      data-coach="banner"
      data-anchor="treasury"
      @click="isOpen = true"
    >
      <RacketBanner v-if="bonus" :suit="bonus" />
      <span class="lines">
        <b>{{ title }}</b>
        <span>{{ detail }}</span>
      </span>
      <span class="lines treasury">
        <b><MoneyCount :amount="view.treasury" :format="money" /></b>
        <span>{{ say('round.treasury') }}</span>
      </span>
    </button>
    <RoundDialog v-if="isOpen" :title @close="isOpen = false" />
  </div>
</template>

<style scoped>
/* The brass line along its foot grows with the rounds. */
.round {
  background:
    linear-gradient(var(--brass-300) 0 0) 0 100% / calc(100% * var(--done)) 2px no-repeat,
    linear-gradient(var(--brass-800) 0 0) 0 100% / 100% 2px no-repeat;
}

button {
  --banner: 1.35em;
  display: flex;
  align-items: center;
  gap: 0.35em;
  width: 100%;
  height: 100%;
  min-height: var(--tap);
  padding-inline: 6px;
  font-size: 0.6875rem;
  line-height: 1.15;
  text-align: start;
  outline-offset: -3px;
}

.lines {
  display: grid;
  color: var(--text-soft);
}

b {
  color: var(--accent);
  font-size: 1.12em;
}

.treasury {
  display: none;
  margin-left: auto;
  text-align: end;
}

@container board (min-height: 26.01rem) and (min-width: 33rem) and (min-aspect-ratio: 1.1) {
  button {
    --banner: 1.7em;
    gap: 0.6em;
    padding-inline: var(--gutter);
    font-size: var(--text-sm);
  }

  .treasury {
    display: grid;
  }
}
</style>
