<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Network } from '#engine/protocol/owner-messages'
import { useOwnerStore } from '../connection/owner-store'
import UiDialog from '../ui/UiDialog.vue'
import UiIcon from '../ui/UiIcon.vue'
import AddressPicker from './AddressPicker.vue'
import { findings, symptoms } from './diagnosis'

const props = defineProps<{ network: Network; locked: boolean }>()
const emit = defineEmits<{ close: [] }>()
const { t } = useI18n()
const ownerStore = useOwnerStore()

const found = computed(() => findings(props.network, props.locked))
const blanksOfCauses = computed(() => ({
  port: String(props.network.port),
  program: props.network.program,
}))

// Whoever reads this is changing networks and settings, and wants to see what came of it.
useIntervalFn(() => ownerStore.ask({ type: 'refresh' }), 3000, { immediateCallback: true })
</script>

<template>
  <UiDialog open wide :title="t('help.title')" @update:open="emit('close')">
    <div class="join-help">
      <section class="findings">
        <h3 class="eyebrow">{{ t('help.findingsTitle') }}</h3>
        <ul>
          <li v-for="{ key, good, blanks } in found" :key>
            <UiIcon
              :class="good ? 'good' : 'bad'"
              :name="good ? 'check' : 'warning'"
              :label="t(good ? 'help.good' : 'help.bad')"
            />
            <span>{{ t(`help.findings.${key}`, blanks ?? {}, network.visitors) }}</span>
          </li>
        </ul>
        <AddressPicker v-if="network.addresses.length > 1" :network />
      </section>
      <div class="symptoms">
        <section v-for="{ symptom, causes } in symptoms(network)" :key="symptom">
          <h3>{{ t(`help.symptoms.${symptom}`) }}</h3>
          <dl>
            <template v-for="cause in causes" :key="cause">
              <dt>{{ t(`help.causes.${cause}.title`) }}</dt>
              <dd>{{ t(`help.causes.${cause}.text`, blanksOfCauses) }}</dd>
            </template>
          </dl>
        </section>
      </div>
    </div>
  </UiDialog>
</template>

<style scoped>
.join-help {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-start;
  gap: var(--space-5);
}

.findings,
.symptoms,
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
}

.findings {
  flex: 1 1 15rem;
  min-width: 0;
  padding: var(--space-3);
  border-radius: var(--radius);
  background: var(--well);
}

.symptoms {
  flex: 3 1 22rem;
  gap: var(--space-5);
  min-width: 0;
}

li {
  display: flex;
  gap: var(--space-2);
}

li span {
  min-width: 0;
}

.good {
  color: var(--good);
}

.bad {
  color: var(--bad);
}

.symptoms h3 {
  padding-bottom: var(--space-1);
  border-bottom: 1px solid var(--line);
  color: var(--accent);
  font-size: var(--text-lg);
}

dt {
  margin-top: var(--space-2);
  font-weight: 600;
}

dd {
  color: var(--text-soft);
}
</style>
