<script setup lang="ts">
import { computed } from 'vue'
import { currentBanner } from '#engine/games/family/income'
import MoneyCount from '#renderer/ui/MoneyCount.vue'
import UiExplain from '#renderer/ui/UiExplain.vue'
import RacketBanner from '../art/RacketBanner.vue'
import { useSay, useTable } from '../table'
import { bannerMeaning, money, suitName } from '../words'

const { board } = useTable()
const say = useSay()
const view = computed(() => board.view)
const banner = computed(() => currentBanner(board.view))
</script>

<template>
  <div class="round-ledger" :style="{ '--done': view.round / view.rounds }">
    <UiExplain :text="say('ledger.aboutRound', { rounds: view.rounds, left: view.decks.rackets })">
      <span class="eyebrow">{{ say('ledger.round') }}</span>
      <b>{{ `${view.round} / ${view.rounds}` }}</b>
    </UiExplain>
    <UiExplain :text="say(`ledger.about.${view.phase}`)">
      <span class="eyebrow">{{ say('ledger.phase') }}</span>
      <b>{{ say(`phase.${view.phase}`) }}</b>
    </UiExplain>
    <UiExplain class="banner" :text="say(bannerMeaning(banner))" data-coach="banner">
      <RacketBanner :suit="banner" />
      <span class="eyebrow">{{ say('ledger.banner') }}</span>
      <b>{{ say(banner && banner !== 'official' ? suitName(banner) : 'ledger.noBonus') }}</b>
    </UiExplain>
    <UiExplain :text="say('ledger.aboutTreasury')" data-anchor="treasury">
      <span class="eyebrow">{{ say('ledger.treasury') }}</span>
      <b><MoneyCount :amount="view.treasury" :format="money" /></b>
    </UiExplain>
  </div>
</template>

<style scoped>
/* The brass line along its foot grows with the rounds. */
.round-ledger {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  padding-inline: 4px;
  background:
    linear-gradient(var(--brass-300) 0 0) 0 100% / calc(100% * var(--done)) 2px no-repeat,
    linear-gradient(var(--brass-800) 0 0) 0 100% / 100% 2px no-repeat,
    var(--felt-950);
  container-type: inline-size;
}

.ui-explain {
  display: grid;
  flex: 1 1 auto;
  place-content: center;
  gap: 0 4px;
  padding-block: 0.3rem;
  font-size: clamp(0.6875rem, 4.4cqw, var(--text-sm));
  line-height: 1.15;
}

.eyebrow {
  font-size: 0.625rem;
  letter-spacing: 0.03em;
}

b {
  color: var(--accent);
}

.banner {
  --banner: 1.55em;
  text-align: start;
}

.racket-banner {
  grid-row: span 2;
}

.banner > :not(svg) {
  grid-column: 2;
}
</style>
