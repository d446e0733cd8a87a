import './ui/base.css'
import { until } from '@vueuse/core'
import { createPinia } from 'pinia'
import { createApp, watch } from 'vue'
import App from './App.vue'
import { useDeskStore } from './link/desk-store'
import { recoverLostScreens } from './link/lost-screens'
import { findOwnerKey } from './link/owner-key'
import { useProfileStore } from './link/profile-store'
import { i18n, speak } from './locales'
import { listenForPresses } from './ui/presses'
import { listenForTips } from './ui/tip'

async function start(): Promise<void> {
  const app = createApp(App).use(createPinia()).use(i18n)
  const key = await findOwnerKey()
  if (key) useDeskStore().open(key)

  const profile = useProfileStore()
  await until(() => profile.ready).toBe(true)
  await speak(profile.language)
  watch(() => profile.language, speak)
  app.mount('#app')
}

recoverLostScreens()
listenForPresses()
listenForTips()
void start()
