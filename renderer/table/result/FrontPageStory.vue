<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { at } from '#engine/core/at'
import PlayerPortrait from '../../ui/PlayerPortrait.vue'
import UiIcon from '../../ui/UiIcon.vue'
import type { Appearance, Story } from '../contract'
import type { Wording } from '../wording'

defineProps<{ story: Story; players: readonly Appearance[]; wording: Wording; still?: boolean }>()
const { t } = useI18n()
</script>

<template>
  <component :is="still ? 'div' : 'button'" class="story" :type="still ? undefined : 'button'">
    <span class="faces">
      <PlayerPortrait
        v-for="seat in story.seats.slice(0, 2)"
        :key="seat"
        :portrait="at(players, seat).portrait"
        :seat
      />
    </span>
    <span>
      <b>{{ wording.say(story.title) }}</b>
      {{ wording.say(story.words) }}
    </span>
    <UiIcon v-if="!still" name="play" :label="t('result.toMoment')" data-screen-only />
  </component>
</template>

<style scoped>
.story {
  display: flex;
  align-items: center;
  gap: 0.7rem;
  width: 100%;
  min-height: var(--tap);
  padding-block: 0.45rem;
  font-size: var(--text-sm);
  line-height: 1.2;
  text-align: start;
}

.story > :nth-child(2) {
  flex: 1;
  min-width: 0;
}

.faces {
  --portrait: min(2.4rem, 11vw);
  display: grid;
}

.faces > :nth-child(2) {
  margin-top: -0.5rem;
}

b {
  display: block;
  font: 400 1.2em / 1.2 var(--font-title);
}

svg {
  color: var(--accent);
}
</style>
