import { onScopeDispose } from 'vue'

/** Everything is sized in rem, so a large window is the desktop's page drawn larger. */
export function fillWindow(boost = 1): void {
  const { style } = document.documentElement
  style.fontSize = `max(100%, min(1vw, 1.78vh) * ${boost})`
  onScopeDispose(() => style.removeProperty('font-size'))
}

/** Larger still, to be read from across the room. */
export function fillTelevision(): void {
  fillWindow(1.25)
}
