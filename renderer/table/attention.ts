import { useMediaQuery, useWindowFocus } from '@vueuse/core'
import { watch } from 'vue'
import { useI18n } from 'vue-i18n'

/** A media query for phones and tablets. */
export const HANDHELD = '(pointer: coarse)'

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

  // A lit phone has the focus even when it lies on the table unwatched.
  const isHandheld = useMediaQuery(HANDHELD)
  watch(awaited, (now) => now && isHandheld.value && focused.value && chime(), { immediate: true })

  // Someone who looks away during their own turn knows about it already.
  watch(awaited, (now) => {
    if (!now) return
    // The app knows for itself whether its window is in the background.
    window.backroom?.callAttention('turn')
    if (!focused.value) chime()
  })
}
