<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'

const props = defineProps<{ text: string }>()
const { t } = useI18n()

const code = computed(() => encode(props.text, { ecc: 'M', border: 3 }))
const modules = computed(() =>
  code.value.data
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
    .join(''),
)
</script>

<template>
  <svg
    class="qr-code"
    role="img"
    :aria-label="t('lobby.qrCode', { address: text })"
    :viewBox="`0 0 ${code.size} ${code.size}`"
    shape-rendering="crispEdges"
  >
    <!-- Dark on light whatever the theme, since many cameras cannot read the reverse. -->
    <rect :width="code.size" :height="code.size" fill="#fbf4e2" />
    <path :d="modules" fill="#14110c" />
  </svg>
</template>

<style scoped>
.qr-code {
  display: block;
  width: 100%;
  aspect-ratio: 1;
  forced-color-adjust: none;
}
</style>
