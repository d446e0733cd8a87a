<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { NearbyTable } from '#engine/protocol/owner-messages'
import { PROTOCOL } from '#engine/protocol/version'
import { version } from '../../package.json'
import { findGame } from '../games'
import { isolated } from '../table/wording'
import UiButton from '../ui/UiButton.vue'
import UiIcon from '../ui/UiIcon.vue'

const props = defineProps<{ found: NearbyTable }>()
const emit = defineEmits<{ join: [] }>()
const { t } = useI18n()

const table = computed(() => props.found.card?.table)
const title = computed(() => {
  const name = table.value?.name
  return name ? t('home.nearby.tableOf', { name: isolated(name) }) : props.found.address
})

const trouble = computed(() => {
  const { card, address } = props.found
  if (!card) return t('home.nearby.unreachable')
  if (card.protocol === PROTOCOL) return undefined
  return t('closed.otherVersion.text', {
    ours: version,
    theirs: card.version,
    link: `http://${address}`,
  })
})

const state = computed(() => {
  if (!table.value) return t('home.nearby.noTable')
  const { game, stage, seated, seats, locked } = table.value
  const how = locked ? t('home.nearby.locked') : t(`home.nearby.${stage}`, { seated, seats })
  return `${findGame(game)?.title ?? game} · ${how}`
})
</script>

<template>
  <li class="nearby-row" data-testid="nearby">
    <div class="words">
      <strong>{{ title }}</strong>
      <p v-if="trouble" class="trouble"><UiIcon name="warning" /> {{ trouble }}</p>
      <p v-else>{{ state }}</p>
    </div>
    <UiButton
      v-if="!trouble"
      :variant="table?.stage === 'lobby' && !table.locked ? 'primary' : 'secondary'"
      :label="t('home.nearby.joinTable', { table: title })"
      @click="emit('join')"
    >
      {{ t('home.nearby.join') }}
    </UiButton>
  </li>
</template>

<style scoped>
.nearby-row {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding-block: var(--space-2);
  border-top: 1px solid var(--line);
}

.words {
  flex: 1;
  min-width: 0;
}

p {
  color: var(--text-soft);
  font-size: var(--text-sm);
}

.trouble .ui-icon {
  color: var(--bad);
}
</style>
