<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useProfileStore } from '../connection/profile-store'
import UiButton from '../ui/UiButton.vue'

defineProps<{
  title: string
  /** The status holds a control, which the caption must never cover. */
  twoRows?: boolean
}>()
const { t } = useI18n()
const profile = useProfileStore()
</script>

<template>
  <header class="table-bar" :class="{ compact: !twoRows }">
    <div class="lead">
      <slot name="lead" />
      <h1>{{ title }}</h1>
    </div>
    <div class="status"><slot name="status" /></div>
    <div class="aids">
      <slot name="aids" />
      <UiButton
        class="mute"
        variant="quiet"
        :icon="profile.sound ? 'sound' : 'mute'"
        :label="t(profile.sound ? 'table.mute' : 'table.unmute')"
        @click="profile.sound = !profile.sound"
      />
    </div>
    <div class="story">
      <div class="caption"><slot name="caption" /></div>
      <slot name="talk" />
    </div>
  </header>
</template>

<style scoped>
.table-bar {
  display: grid;
  grid-template: 'lead status aids' 'story story story' / auto minmax(0, 1fr) auto;
  border-bottom: 1px solid var(--brass-600);
  background: var(--felt-950);
}

.table-bar :deep(.ui-button) {
  font-size: 17px;
  outline-offset: -3px;
}

.lead,
.aids,
.story {
  display: flex;
  align-items: center;
}

.lead {
  grid-area: lead;
}

.status,
.caption {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

.status {
  grid-area: status;
}

.aids {
  grid-area: aids;
}

.story {
  grid-area: story;
  min-width: 0;
}

.caption {
  flex: 1;
}

h1 {
  margin-inline: var(--space-2) var(--space-4);
  font-size: var(--text-lg);
  white-space: nowrap;
}

/* A small phone finds the mute in the table's menu. */
@media (max-width: 23.5rem) {
  .mute {
    display: none;
  }
}

@media (max-width: 63.99rem) {
  h1 {
    position: absolute;
    clip-path: inset(50%);
  }
}

/* A short phone has one row: the status, or the caption over it while a scene plays. */
@media (min-width: 20rem) and (max-width: 39.99rem) and (max-height: 46rem) and (orientation: portrait) {
  .compact {
    grid-template: 'lead status' / auto minmax(0, 1fr);
    grid-auto-flow: column;
  }

  .compact .story {
    display: contents;
  }

  .compact .caption {
    grid-area: status;
    order: -1;
  }

  .compact .caption :deep(.scene-caption) {
    gap: 2px;
    padding-inline: 0 4px;
    font-size: var(--text-xs);
    line-height: 1.1;
  }

  .compact .caption :deep(.playing) {
    z-index: 2;
    background: var(--felt-950);
  }

  .compact .caption :deep(:not(.playing) > .sentence) {
    opacity: 0;
  }

  .compact .status {
    z-index: 1;
    margin-right: 26px;
    pointer-events: none;
  }

  .compact .status :deep(.status-line) {
    padding-inline: 10px;
    font-size: var(--text-xs);
    line-height: 1;
  }

  .compact .aids {
    grid-area: auto;
    order: 1;
  }

  .compact .mute {
    display: none;
  }
}

@media (min-width: 40rem), (min-aspect-ratio: 3/2) {
  .table-bar {
    grid-template: 'lead status story aids' / auto minmax(0, 1fr) minmax(0, 1.15fr) auto;
  }
}

@media (min-width: 64rem) and (min-height: 36rem) {
  .table-bar {
    --caption: var(--text-md);
    padding: 3px 6px;
    font-size: 1.125rem;
  }
}
</style>
