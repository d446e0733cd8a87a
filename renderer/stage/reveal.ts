import { computed, ref, watch, type ComputedRef, type Ref } from 'vue'
import type { Scene } from '../table/contract'

/** False while the scene on stage keeps the room in suspense. */
export function useRevealed(scene: Readonly<Ref<Scene | null>>): ComputedRef<boolean> {
  const lastRevealed = ref<number>()
  watch(scene, (now, _was, onCleanup) => {
    if (!now?.suspense) return
    const timer = setTimeout(() => (lastRevealed.value = now.id), now.suspense)
    onCleanup(() => clearTimeout(timer))
  })
  return computed(() => !scene.value?.suspense || scene.value.id === lastRevealed.value)
}
