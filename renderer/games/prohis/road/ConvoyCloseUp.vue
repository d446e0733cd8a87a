<script setup lang="ts">
import type { Event, View } from '#engine/games/prohis/schemas'
import type { Player } from '#engine/protocol/host-messages'
import { stableComputed } from '#renderer/table/stable'
import { useDraft } from '../draft-store'
import { useSay } from '../words'
import ConvoyCrates from './ConvoyCrates.vue'
import HaggleSlip from './HaggleSlip.vue'
import { drawnLately, lastRefusal } from './memory'
import RoadCaption from './RoadCaption.vue'
import { roadOf } from './road-state'

const { view } = defineProps<{ view: View; players: readonly Player[]; events: readonly Event[] }>()
const draft = useDraft()
const say = useSay()

const road = stableComputed(() => roadOf(view, null, draft.value))
</script>

<!-- As much of the road as a decision needs, for a phone whose player has the television in sight. -->
<template>
  <div v-if="road" class="road" role="group" :aria-label="say('road')" data-coach="road">
    <div class="subject">
      <HaggleSlip
        v-if="road.offer !== undefined || road.price"
        :road
        :prompt="view.prompt"
        :refusal="lastRefusal(events)"
      />
      <ConvoyCrates v-else :road :prompt="view.prompt" />
    </div>
    <RoadCaption :road :players :drawn="drawnLately(events, road.shipper)" invitation="truck" />
  </div>
</template>

<style scoped>
.road {
  display: grid;
  grid-template: minmax(7rem, 1fr) auto / minmax(0, 1fr);
  background: linear-gradient(var(--prohis-night), var(--prohis-navy));
}
.subject {
  --card: min(22cqw, 64cqh);
  --u: 1.7px;
  display: grid;
  place-content: center;
  container-type: size;
}
.subject .slip {
  translate: none;
}
.subject .slip::after {
  content: none;
}
.road-caption {
  background: var(--prohis-black);
}
</style>
