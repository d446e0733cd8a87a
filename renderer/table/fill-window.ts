import { onScopeDispose } from 'vue'

/** Everything is sized in rem, so a large window is the desktop's page drawn larger. */
export function fillWindow(): void {
  const { style } = document.documentElement
  // The desktop app sets --zoom, since viewport units would undo its zoom.
  style.fontSize = 'max(100%, min(1vw, 1.78vh) * var(--zoom, 1))'
  onScopeDispose(() => style.removeProperty('font-size'))
}
