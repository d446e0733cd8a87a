import { useWindowFocus } from '@vueuse/core'
import { watch } from 'vue'
import { useI18n } from 'vue-i18n'

/** While the table waits for a window that is in the background, says so in its title and taskbar. */
export function useAttention(awaited: () => boolean, chime: () => void): void {
  const { t } = useI18n()
  const focused = useWindowFocus()

  watch(
    () => awaited() && !focused.value,
    (overlooked, _was, onCleanup) => {
      if (!overlooked) return
      const { title } = document
      document.title = t('table.yourMoveTitle', { title })
      onCleanup(() => (document.title = title))
    },
    { immediate: true },
  )

  // Someone who looks away during their own turn knows about it already.
  watch(awaited, (now) => {
    if (!now || focused.value) return
    window.backroom?.callAttention()
    chime()
  })
}
