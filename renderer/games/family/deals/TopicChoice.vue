<script setup lang="ts">
import { computed } from 'vue'
import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import type { Standing } from '#engine/games/family/schemas'
import PlayerName from '#renderer/ui/PlayerName.vue'
import PlayerPortrait from '#renderer/ui/PlayerPortrait.vue'
import { useBoard, useSay } from '../context'
import { named } from '../words'
import { topicRows, type Topic } from './topics'

const { standing, rivals } = defineProps<{ standing: Standing; rivals: readonly Seat[] }>()
const emit = defineEmits<{ choose: [topic: Topic] }>()
const { board } = useBoard()
const say = useSay()

const rows = computed(() => topicRows(standing, board.view.seat ?? 0, rivals))
</script>

<!-- One tap picks both the subject and the rival. -->
<template>
  <div class="topic-choice" :style="{ '--rivals': rivals.length }">
    <div class="line names" aria-hidden="true">
      <span class="subject" />
      <PlayerName v-for="seat in rivals" :key="seat" :name="at(board.players, seat).name" />
    </div>
    <div v-for="{ key, topics } in rows" :key class="line" :class="{ own: key.startsWith('sell') }">
      <span class="subject">{{ say(`deals.topic.${key}`) }}</span>
      <span v-for="(topic, column) in topics" :key="column">
        <button
          v-if="topic"
          type="button"
          :aria-label="
            say('deals.topicWith', { topic: say(`deals.topic.${key}`), who: named(topic.rival) })
          "
          :data-deal="key"
          :data-rival="topic.rival"
          @click="emit('choose', topic)"
        >
          <PlayerPortrait
            :portrait="at(board.players, topic.rival).portrait"
            :seat="topic.rival"
            size="30px"
          />
        </button>
      </span>
    </div>
  </div>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) repeat(var(--rivals), clamp(var(--tap), 15vw, 64px));
  align-items: center;
  gap: 0 3px;
  padding-block: 1px;
  border-bottom: 1px solid var(--line);
  font-size: var(--text-sm);
  line-height: 1.1;
}

.names {
  position: sticky;
  top: 0;
  z-index: 1;
  justify-items: center;
  background: var(--felt-900);
  font-size: var(--text-xs);
}

.own {
  color: var(--accent);
}

button {
  display: grid;
  place-items: center;
  width: 100%;
  height: var(--tap);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--felt-700);
}

/* With large text the subject takes a line of its own. */
@container board (max-width: 16rem) {
  .line {
    grid-template-columns: repeat(var(--rivals), minmax(0, 1fr));
  }

  .subject {
    grid-column: 1 / -1;
  }
}
</style>
