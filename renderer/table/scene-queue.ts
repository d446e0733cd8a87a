import { onScopeDispose, shallowRef, type Ref } from 'vue'
import type { BaseView, Typed } from '#engine/core/game'
import type { Scene } from './contract'

/** A scene that is hurried still lasts this long, if it would have. */
const GLANCE_MS = 250
/** A move that has this many more waiting behind it is left to the log. */
const TOO_FAR_BEHIND = 8

export interface SceneQueueOptions {
  /** How long a log entry stays on stage. With 0 it goes straight to the log. */
  duration(entry: Typed): number
  /** As in `GameScreens`. A reveal is never hurried. */
  suspense?(entry: Typed, before: BaseView): number | undefined
  /** An entry's moment has come. Never called for one that was skipped. */
  onCue(entry: Typed): void
}

export interface SceneQueue {
  scene: Readonly<Ref<Scene | null>>
  /** How many entries at the end of the log have yet to have their moment. */
  untold: Readonly<Ref<number>>
  /** From the first move with an unfinished reveal: the view before it, and the entries since. */
  held: Readonly<Ref<{ before: BaseView; entries: number } | null>>
  /** Queues what one move added to the log. */
  add(entries: readonly Typed[], before: BaseView): void
  /** Goes straight to the present. */
  skip(): void
}

interface Act {
  entries: Typed[]
  /** How many entries it began with. */
  size: number
  before: BaseView
}

/** Plays events one at a time at reading speed, and faster the further the game has run ahead. */
export function useSceneQueue(stage: SceneQueueOptions): SceneQueue {
  const scene = shallowRef<Scene | null>(null)
  const untold = shallowRef(0)
  const held: Ref<SceneQueue['held']['value']> = shallowRef(null)
  let acts: Act[] = []
  let timer: ReturnType<typeof setTimeout> | undefined
  let scenes = 0

  function movesBehind(): number {
    return acts.slice(1).filter((act) => act.entries.some((entry) => stage.duration(entry) > 0))
      .length
  }

  function nextScene(): Scene | null {
    for (let act = acts[0]; act; act = acts[0]) {
      const behind = movesBehind()
      const event = behind < TOO_FAR_BEHIND ? act.entries.shift() : undefined
      if (!event) {
        acts.shift()
        continue
      }
      stage.onCue(event)
      const full = stage.duration(event)
      if (full <= 0) continue
      const suspense = stage.suspense?.(event, act.before)
      const hurried = Math.max(Math.min(full, GLANCE_MS), Math.round(full / (1 + behind / 2)))
      const duration = suspense === undefined ? hurried : suspense + full
      return { id: ++scenes, event, before: act.before, duration, suspense }
    }
    return null
  }

  function countUntold(): void {
    untold.value = acts.reduce((sum, act) => sum + act.entries.length, 0)
    const hasReveal = ({ entries, before }: Act): boolean =>
      entries.some((entry) => stage.suspense?.(entry, before) !== undefined)
    const first = scene.value?.suspense === undefined ? acts.findIndex(hasReveal) : 0
    const entries = acts.slice(first).reduce((sum, act) => sum + act.size, 0)
    held.value = acts[first] ? { before: acts[first].before, entries } : null
  }

  function advance(): void {
    scene.value = nextScene()
    countUntold()
    if (scene.value) timer = setTimeout(advance, scene.value.duration)
  }

  function add(entries: readonly Typed[], before: BaseView): void {
    acts.push({ entries: [...entries], size: entries.length, before })
    if (scene.value) countUntold()
    else advance()
  }

  function skip(): void {
    clearTimeout(timer)
    acts = []
    advance()
  }

  onScopeDispose(skip)
  return { scene, untold, held, add, skip }
}
