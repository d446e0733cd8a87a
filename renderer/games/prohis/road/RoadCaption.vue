<script setup lang="ts">
import { computed } from 'vue'
import { at } from '#engine/core/at'
import type { Card } from '#engine/games/prohis/cards'
import type { Player } from '#engine/protocol/host-messages'
import { useSecretsStore } from '#renderer/table/secrets/store'
import PlayerName from '#renderer/ui/PlayerName.vue'
import SeatShape from '#renderer/ui/SeatShape.vue'
import { vExplain } from '#renderer/ui/tip'
import CardRow from '../cards/CardRow.vue'
import type { RoadState } from './road-state'
import { cargoWorth, drawnList, listed, money, useSay, words } from '../words'

const { road, players, drawn } = defineProps<{
  road: RoadState
  players: readonly Player[]
  /** What the shipper was seen to draw for this convoy. */
  drawn: readonly (Card | null)[]
  /** What the viewer can do about an empty truck. */
  invitation: 'choice' | 'truck' | 'road'
}>()
const say = useSay()
const secrets = useSecretsStore()

const parties = computed(() =>
  (['shipper', 'officer'] as const).flatMap((role) => {
    const seat = road[role]
    return seat === undefined ? [] : { role, seat, name: at(players, seat).name }
  }),
)

/** The cargo for those who know it, and a clue to it for the rest. */
const load = computed(() => {
  const { cargo } = road
  if (cargo && !secrets.covered)
    return { key: 'cargo', cards: cargo, items: listed(cargo), worth: cargoWorth(cargo) }
  return drawn.length > 0 ? { key: 'drew', cards: drawn, items: drawnList(drawn) } : null
})
const explanation = computed(
  () => load.value && say(words(`explain.${load.value.key}`, { items: load.value.items })),
)
</script>

<template>
  <div class="road-caption">
    <span v-if="road.crates.length === 0" class="quiet">
      {{ say(`empty.${invitation}`) }}
    </span>
    <template v-else>
      <span v-for="{ role, seat, name } in parties" :key="role" class="party" :class="role">
        <span class="eyebrow">{{ say(role) }}</span>
        <span class="who"><SeatShape :seat /><PlayerName :name /></span>
      </span>
      <span v-if="load && explanation" v-explain.tap="explanation" class="load">
        <span class="eyebrow">{{ say(load.key) }}</span>
        <CardRow role="img" :aria-label="say('list', { items: load.items })" :cards="load.cards" />
        <b v-if="load.worth">{{ money(load.worth) }}</b>
      </span>
    </template>
  </div>
</template>

<style scoped>
.road-caption {
  --small-card: 1.4em;
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
  min-height: 2.4em;
  padding: 0 max(var(--space-2), 50% - 22em);
  border-top: 1px solid var(--brass-800);
  font-size: var(--road-caption, var(--text-sm));
  line-height: 1.15;
  container: road-caption / inline-size;
}
.eyebrow {
  font-size: max(0.6875rem, 0.68em);
  line-height: 1.1;
  letter-spacing: 0.08em;
}
.party {
  display: grid;
  flex: 1 1 4.5em;
  grid-template-columns: minmax(0, 1fr);
  min-width: 4em;
}
.who,
.load {
  display: flex;
  align-items: center;
  gap: 0.35em;
  min-width: 0;
}
.who {
  font-weight: 600;
}
.officer {
  order: 1;
  text-align: end;
}
.officer .who {
  flex-direction: row-reverse;
}
.load {
  cursor: help;
}
b {
  color: var(--accent);
}
.quiet {
  margin: auto;
  color: var(--text-soft);
  text-align: center;
}
/* The portraits on the truck and the booth say as much. */
@container road-caption (max-width: 25em) {
  .party .eyebrow {
    position: absolute;
    clip-path: inset(50%);
  }
}
</style>
