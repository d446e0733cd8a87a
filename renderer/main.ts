import { until } from '@vueuse/core'
import { createPinia } from 'pinia'
import { createApp, watch } from 'vue'
import App from './App.vue'
import { useDeskStore } from './link/desk-store'
import { findOwnerKey } from './link/owner-key'
import { useProfileStore } from './link/profile-store'
import { useTableStore } from './link/table-store'
import { i18n, speak } from './locales'

async function start(): Promise<void> {
  const app = createApp(App).use(createPinia()).use(i18n)
  const profile = useProfileStore()
  const bigScreen = location.hash === '#watch'
  useTableStore().bigScreen = bigScreen

  const key = bigScreen ? null : await findOwnerKey()
  if (key) useDeskStore().open(key)
  await until(() => profile.ready).toBe(true)

  await speak(profile.language)
  watch(() => profile.language, speak)
  app.mount('#app')
}

// A new link pasted over this one differs only in its fragment, which loads nothing by itself.
window.addEventListener('hashchange', () => location.reload())
void start()
