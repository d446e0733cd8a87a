import { onScopeDispose } from 'vue'

/** Everything is sized in rem, so a large window is the desktop's page drawn larger. */
export function fillWindow(): void {
  const { style } = document.documentElement
  style.fontSize = 'max(100%, min(1vw, 1.78vh))'
  onScopeDispose(() => style.removeProperty('font-size'))
}
