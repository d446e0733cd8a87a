import { onScopeDispose } from 'vue'

/** Draws the page as 68.5 by 38.5 rem, whatever the screen: 1rem is 28 px at 1080p. */
export function useStageScale(): void {
  const { classList } = document.documentElement
  classList.add('on-stage')
  onScopeDispose(() => classList.remove('on-stage'))
}
