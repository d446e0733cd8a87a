<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import QrCode from '../ui/QrCode.vue'

defineProps<{ invite: string }>()
const { t } = useI18n()
</script>

<template>
  <div class="join-card paper deco-frame" data-testid="join-card">
    <h2>{{ t('table.join') }}</h2>
    <QrCode :text="invite" :label="t('table.joinCode', { invite })" />
    <p translate="no">{{ invite.replace('http://', '') }}</p>
  </div>
</template>

<style scoped>
.join-card {
  display: grid;
  justify-items: center;
  padding: var(--space-3);
  border-radius: var(--radius);
  text-align: center;
}

svg {
  width: min(11rem, 30vh);
}

p {
  font-size: 1.125rem;
  font-weight: 600;
  overflow-wrap: anywhere;
}
</style>
