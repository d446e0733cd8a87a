<script setup lang="ts">
import SeatShape from '#renderer/ui/SeatShape.vue'
import DangerSign from '../art/DangerSign.vue'
import GameIcon from '../art/GameIcon.vue'
import SuitMark from '../art/SuitMark.vue'
import { useSay } from '../context'

const say = useSay()
</script>

<template>
  <ul class="map-signs">
    <li><SeatShape :seat="3" />{{ say('map.signs.control') }}</li>
    <li>
      <b class="strength">{{ 4 }}</b>{{ say('map.signs.strength') }}
    </li>
    <li><GameIcon name="votes" />{{ say('map.signs.votes') }}</li>
    <li><SuitMark suit="heists" />{{ say('map.signs.base') }}</li>
    <li><GameIcon class="brass" name="move" />{{ say('map.signs.border') }}</li>
    <li><GameIcon class="attack" name="war" />{{ say('map.signs.attack') }}</li>
    <li><DangerSign :needs="1" />{{ say('map.signs.close') }}</li>
    <li><DangerSign :needs="2" />{{ say('map.signs.near') }}</li>
  </ul>
</template>

<style scoped>
.map-signs {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  gap: var(--space-1) var(--space-4);
  font-size: var(--text-sm);
}

li {
  display: grid;
  grid-template-columns: 1.4em minmax(0, 1fr);
  align-items: center;
  gap: var(--space-2);
}

li > * {
  justify-self: center;
}

.strength {
  padding-inline: 0.3em;
  border-radius: 0.2em;
  background: var(--seat-3);
  color: var(--ink);
}

.brass {
  color: var(--accent);
}

.attack {
  color: #fff;
  stroke: #b3161b;
  stroke-width: 5;
  paint-order: stroke;
}
</style>
