<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Network } from '#engine/protocol/owner-messages'
import { useOwnerStore } from '../connection/owner-store'
import { useNoticeStore } from '../app/notices'
import UiChoice from '../ui/UiChoice.vue'

const props = defineProps<{ network: Network }>()
const { t } = useI18n()
const ownerStore = useOwnerStore()
const { went } = useNoticeStore()

const options = computed(() =>
  props.network.addresses.map(({ address, label, kind }) => ({
    value: address,
    // Windows calls its Wi-Fi just that.
    label: [...new Set([t(`help.kinds.${kind}`), label, address])].join(' · '),
  })),
)

async function pick(address: string | null): Promise<void> {
  if (address) went(await ownerStore.ask({ type: 'pickAddress', address }))
}
</script>

<template>
  <UiChoice
    class="address-picker"
    :model-value="network.chosen"
    :label="t('help.pickAddress')"
    :options
    @update:model-value="pick"
  />
</template>

<style scoped>
.address-picker {
  font-size: var(--text-sm);
}

.address-picker :deep(label) {
  flex-basis: 100%;
}
</style>
