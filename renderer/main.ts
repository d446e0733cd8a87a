import './ui/base.css'
import { until } from '@vueuse/core'
import { createPinia } from 'pinia'
import { createApp, watch } from 'vue'
import App from './app/App.vue'
import { useOwnerStore } from './connection/owner-store'
import { reloadOnFailedImport } from './app/failed-imports'
import { findOwnerKey } from './connection/owner-key'
import { useProfileStore } from './connection/profile-store'
import { i18n, setLanguage } from './locales'
import { listenForGuardedTaps } from './ui/tap-guard'
import { listenForTips } from './ui/tip'

async function start(): Promise<void> {
  const app = createApp(App).use(createPinia()).use(i18n)
  const key = await findOwnerKey()
  if (key) useOwnerStore().open(key)

  const profile = useProfileStore()
  await until(() => profile.ready).toBe(true)
  await setLanguage(profile.language)
  watch(() => profile.language, setLanguage)
  app.mount('#app')
}

reloadOnFailedImport()
listenForGuardedTaps()
listenForTips()
// browser-check.js takes it away from a browser that is too old.
if (document.getElementById('app')) void start()
