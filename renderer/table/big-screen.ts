import { onScopeDispose } from 'vue'

/** Everything is sized in rem, so a television is the desktop's page drawn larger. */
export function fillTelevision(): void {
  const { style } = document.documentElement
  style.fontSize = 'max(100%, min(1.25vw, 2.22vh))'
  onScopeDispose(() => style.removeProperty('font-size'))
}
