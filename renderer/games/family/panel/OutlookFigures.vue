<script setup lang="ts">
import { computed } from 'vue'
import type { Area } from '#engine/games/family/board'
import type { Outlook } from '#engine/games/family/planning/outlook'
import DangerSign from '../art/DangerSign.vue'
import GameIcon from '../art/GameIcon.vue'
import { useSay } from '../context'
import { money, named, placeName } from '../words'
import { vAnnounce } from '#renderer/ui/announcer'

const FIGURES = ['laundered', 'cash', 'income', 'votes'] as const

/** Where a draft would leave the player, and how that differs from `now`. */
const {
  now,
  outlook,
  attackable = [],
} = defineProps<{ now: Outlook; outlook: Outlook; attackable?: readonly Area[] }>()
const say = useSay()

const figures = computed(() =>
  FIGURES.map((name) => {
    const value = outlook[name] ?? 0
    const change = value - (now[name] ?? 0)
    return { name, change, text: name === 'votes' ? `${value}` : money(value) }
  }),
)
const exposed = computed(() => outlook.threats.map(({ area }) => placeName(area)))
const nearest = computed(() => Math.min(...outlook.threats.map(({ needs }) => needs)))
</script>

<template>
  <div v-announce.changes class="outlook" data-testid="plan-outlook">
    <dl>
      <div v-for="{ name, text, change } in figures" :key="name" :class="name">
        <dt>{{ say(`outlook.${name}`) }}</dt>
        <dd>
          <b :data-figure="name">{{ text }}</b>
          <small v-if="change !== 0" :class="change > 0 ? 'good' : 'bad'">
            {{ `${change > 0 ? '+' : '−'}${Math.abs(change)}` }}
          </small>
        </dd>
      </div>
    </dl>
    <p>
      <span v-if="attackable.length > 0" class="good">
        <GameIcon name="war" />
        {{ say('outlook.attackable', { areas: attackable.map(placeName) }) }}
      </span>
      <span v-if="exposed.length > 0" class="bad">
        <DangerSign :needs="nearest" /> {{ say('outlook.exposed', { areas: exposed }) }}
      </span>
      <span v-if="outlook.liquidator !== null" class="bad">
        <DangerSign :needs="0" />
        {{ say('outlook.liquidator', { who: named(outlook.liquidator) }) }}
      </span>
      <span v-if="outlook.votes === null" class="bad">
        <GameIcon name="votes" /> {{ say('outlook.absent') }}
      </span>
    </p>
  </div>
</template>

<style scoped>
.outlook {
  font-size: var(--small);
  line-height: 1.2;
}

dl {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  text-align: center;
}

dt {
  color: var(--text-soft);
  font-size: 0.92em;
  line-height: 1.1;
}

dd {
  white-space: nowrap;
}

b {
  font-size: 1.22em;
}

.laundered b {
  color: var(--accent);
}

small {
  margin-left: 0.2em;
  font-size: 0.92em;
}

p {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 0.7em;
}

.good {
  color: var(--good);
}

.bad {
  color: var(--bad);
}

@container board (max-width: 16rem) {
  dl {
    grid-template-columns: 1fr 1fr;
  }
}
</style>
