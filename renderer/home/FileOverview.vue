<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Portrait } from '#engine/core/cast'
import PlayerPortrait from '../ui/PlayerPortrait.vue'
import UiIcon from '../ui/UiIcon.vue'

const props = defineProps<{
  title: string
  text: string
  time: string
  /** Left out for a file that cannot be opened. */
  portraits?: readonly Portrait[]
}>()
const { locale } = useI18n()

const when = computed(() =>
  new Date(props.time).toLocaleString(locale.value, { dateStyle: 'medium', timeStyle: 'short' }),
)
</script>

<template>
  <div class="file-overview">
    <div v-if="portraits" class="faces">
      <PlayerPortrait v-for="(portrait, seat) in portraits" :key="seat" :portrait :seat />
    </div>
    <UiIcon v-else name="warning" />
    <div class="words">
      <p>
        <strong>{{ title }}</strong>
        <time :datetime="time">{{ when }}</time>
      </p>
      <p class="text">{{ text }}</p>
    </div>
  </div>
</template>

<style scoped>
.file-overview {
  display: flex;
  flex: 1 1 20rem;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2) var(--space-4);
  min-width: 0;
}

.faces {
  --portrait: 40px;
  display: flex;
  width: 150px;
  padding-inline-end: 30px;
}

.faces img {
  margin-inline-end: -16px;
}

.ui-icon {
  color: var(--bad);
  font-size: var(--text-xl);
}

.words {
  flex: 1 1 12rem;
  min-width: 0;
}

strong {
  margin-inline-end: var(--space-2);
}

time,
.text {
  color: var(--text-soft);
  font-size: var(--text-sm);
}

time {
  display: inline-block;
}
</style>
