<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { at } from '#engine/core/at'
import { winners, type BaseView, type Result } from '#engine/core/game'
import type { Player } from '#engine/protocol/host-messages'
import PlayerPortrait from '../../ui/PlayerPortrait.vue'
import type { GameScreens } from '../contract'
import { storiesOf, type Reconstruction } from '../replay/moments'
import { isolated, listFormat, type Wording } from '../wording'
import FinalScores from './FinalScores.vue'
import FortuneChart from './FortuneChart.vue'
import FrontPageStory from './FrontPageStory.vue'

const props = defineProps<{
  title: string
  view: BaseView
  result: Result
  players: readonly Player[]
  screens: GameScreens
  wording: Wording
  /** Missing until the game's record has arrived. */
  reconstruction: Reconstruction | undefined
  /** For a television, where nobody taps or scrolls. */
  still?: boolean
}>()
defineEmits<{ replay: [afterMoves: number] }>()
const { t, locale } = useI18n()

const MOST_STORIES_ON_TELEVISION = 4

const seats = computed(() => winners(props.result))
const headline = computed(() => {
  const names = seats.value.map((seat) => isolated(at(props.players, seat).name))
  return t('result.wins', { names: listFormat(locale.value).format(names) }, names.length)
})
const today = computed(() => new Date().toLocaleDateString(locale.value, { dateStyle: 'long' }))
const fortunes = computed(() => props.reconstruction?.moments.map((moment) => moment.fortunes))
const stories = computed(() =>
  (props.reconstruction ? storiesOf(props.screens, props.reconstruction) : []).slice(
    0,
    props.still ? MOST_STORIES_ON_TELEVISION : undefined,
  ),
)
</script>

<template>
  <article class="front-page paper" :aria-label="t('result.gazette')">
    <header>
      <span>{{ title }}</span>
      <p>{{ t('result.gazette') }}</p>
      <span>{{ today }}</span>
    </header>
    <div class="lead">
      <div class="faces">
        <PlayerPortrait
          v-for="seat in seats"
          :key="seat"
          :portrait="at(players, seat).portrait"
          :seat
        />
      </div>
      <h2 data-testid="winner">{{ headline }}</h2>
      <FinalScores :players :result :view :screens :still />
    </div>
    <ul class="stories" :aria-label="t('result.stories')">
      <li v-for="(story, index) in stories" :key="index" data-testid="story">
        <FrontPageStory :story :players :wording :still @click="$emit('replay', story.moves)" />
      </li>
    </ul>
    <figure v-if="fortunes">
      <h3>{{ t('result.fortunes') }}</h3>
      <FortuneChart :fortunes :players :money="screens.money" />
      <figcaption v-if="screens.fortune">{{ wording.say(screens.fortune) }}</figcaption>
    </figure>
  </article>
</template>

<style scoped>
.front-page {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  padding: var(--space-2) min(var(--space-4), 3vw) var(--space-3);
  background: #f3e8cc;
  box-shadow: inset 0 0 3rem rgb(120 84 30 / 0.25);
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  border-bottom: 0.25rem double var(--ink);
  font-size: var(--text-xs);
  font-weight: 600;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

header p {
  order: -1;
  width: 100%;
  font: 400 min(2.1rem, 7cqw) / 1.25 var(--font-title);
  letter-spacing: 0;
  text-align: center;
  text-transform: none;
}

.lead {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-2);
}

.faces {
  --portrait: min(8rem, 20cqh);
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-2);
  padding: var(--space-2);
  border: 2px solid var(--ink);
  background: repeating-conic-gradient(at 50% 100%, var(--brass-300) 0 6deg, #f8efd6 0 12deg);
}

h2 {
  color: var(--ink);
  font-size: min(2.4rem, 10cqw);
  line-height: 1.05;
  text-align: center;
  overflow-wrap: anywhere;
}

.stories {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
}

.stories > * + * {
  border-top: 1px solid var(--ink-soft);
}

figure {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
}

h3 {
  font: 400 var(--text-lg) / 1.15 var(--font-title);
}

/* The seats' colours are made for a dark ground. */
.fortune-chart {
  --text-soft: var(--cream-dark);
  --line: rgb(217 176 90 / 0.3);
  flex: 1;
  padding: var(--space-4) var(--space-2) var(--space-2);
  background: var(--ink);
}

figcaption {
  color: var(--text-soft);
  font-size: var(--text-sm);
  line-height: 1.2;
}

@container board (min-width: 52rem) {
  .front-page {
    grid-template: auto 1fr / repeat(3, minmax(0, 1fr));
  }

  header {
    grid-column: 1 / -1;
  }

  header p {
    order: 0;
    width: auto;
  }

  .stories {
    padding-inline: var(--space-3);
    border-inline: 1px solid var(--ink-soft);
  }
}
</style>
