<script setup lang="ts">
import { onUnmounted, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { version } from '../../package.json'
import { useOwnerStore } from '../connection/owner-store'
import { wordProblem } from '../app/notices'
import { useTableStore } from '../connection/table-store'
import UiButton from '../ui/UiButton.vue'
import UiField from '../ui/UiField.vue'
import UiIcon from '../ui/UiIcon.vue'
import UiPanel from '../ui/UiPanel.vue'
import NearbyRow from './NearbyRow.vue'

/** The longest address that the host reads. */
const LONGEST = 300

const { t } = useI18n()
const ownerStore = useOwnerStore()
const store = useTableStore()

const typed = ref('')
const error = ref<string>()
const connecting = ref(false)

watch(
  () => ownerStore.online,
  (online) => online && ownerStore.ask({ type: 'browse', on: true }),
  { immediate: true },
)
onUnmounted(() => ownerStore.ask({ type: 'browse', on: false }))
watch(typed, () => (error.value = undefined))

async function joinTyped(): Promise<void> {
  if (connecting.value) return
  connecting.value = true
  error.value = undefined
  const address = typed.value.trim().slice(0, LONGEST)
  const outcome = await ownerStore.ask({ type: 'reach', address })
  connecting.value = false
  if (!outcome.problem) return store.join(outcome.answer.address)
  const { reason, detail } = outcome.problem
  error.value =
    reason === 'otherVersion'
      ? t('closed.otherVersion.text', { ours: version, theirs: detail, link: address })
      : wordProblem(outcome.problem)
}
</script>

<template>
  <UiPanel class="nearby" :title="t('home.nearby.title')">
    <div class="tables" aria-live="polite">
      <ul v-if="ownerStore.desk?.nearby.length" :aria-label="t('home.nearby.title')">
        <NearbyRow
          v-for="found in ownerStore.desk.nearby"
          :key="found.address"
          :found
          @join="store.join(found.address)"
        />
      </ul>
      <p v-else class="looking">
        <span class="beacon"><UiIcon name="wifi" /></span>
        {{ t('home.nearby.none') }}
      </p>
    </div>
    <form novalidate @submit.prevent="joinTyped">
      <UiField
        v-model="typed"
        :label="t('home.nearby.address')"
        :placeholder="t('home.nearby.example')"
        :hint="connecting ? t('home.nearby.connecting') : undefined"
        :error
        dir="ltr"
        inputmode="url"
        autocapitalize="none"
        spellcheck="false"
      >
        <UiButton submit :disabled="connecting">{{ t('home.nearby.join') }}</UiButton>
      </UiField>
    </form>
  </UiPanel>
</template>

<style scoped>
.nearby {
  display: flex;
  flex-direction: column;
}

.tables {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  margin-bottom: var(--space-4);
}

.looking {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-5);
  padding-block: var(--space-5) var(--space-2);
  color: var(--text-soft);
  text-align: center;
}

.beacon {
  display: grid;
  place-items: center;
  width: 3.5rem;
  height: 3.5rem;
  border-radius: 50%;
  background: var(--felt-700);
  box-shadow:
    0 0 0 1px var(--line-strong),
    0 0 0 0.55rem var(--felt-800),
    0 0 0 calc(0.55rem + 1px) var(--line);
  color: var(--accent);
  font-size: var(--text-lg);
}
</style>
