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
  /** After this long the scene gives way to a later move, if one is waiting. */
  leastDuration?(entry: Typed): number | undefined
  /** Moves that begin with such an entry are one scene, and do not put the stage behind. */
  continuesScene?(entry: Typed): boolean | undefined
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

interface QueuedMove {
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
  let queue: QueuedMove[] = []
  let timer: ReturnType<typeof setTimeout> | undefined
  let leastTimer: typeof timer
  let mayGiveWay = false
  let scenes = 0

  /** The first visible entry of each move that is waiting behind the one on stage. */
  function waiting(): Typed[] {
    return queue
      .slice(1)
      .flatMap((move) => move.entries.find((entry) => stage.duration(entry) > 0) ?? [])
  }

  function movesBehind(): number {
    return waiting().filter((entry) => !stage.continuesScene?.(entry)).length
  }

  function nextScene(): Scene | null {
    for (let move = queue[0]; move; move = queue[0]) {
      const behind = movesBehind()
      const event = behind < TOO_FAR_BEHIND ? move.entries.shift() : undefined
      if (!event) {
        queue.shift()
        continue
      }
      stage.onCue(event)
      const full = stage.duration(event)
      if (full <= 0) continue
      const suspense = stage.suspense?.(event, move.before)
      const hurried = Math.max(Math.min(full, GLANCE_MS), Math.round(full / (1 + behind / 2)))
      const duration = suspense === undefined ? hurried : suspense + full
      return { id: ++scenes, event, before: move.before, duration, suspense }
    }
    return null
  }

  function countUntold(): void {
    untold.value = queue.reduce((sum, move) => sum + move.entries.length, 0)
    const hasReveal = ({ entries, before }: QueuedMove): boolean =>
      entries.some((entry) => stage.suspense?.(entry, before) !== undefined)
    const first = scene.value?.suspense === undefined ? queue.findIndex(hasReveal) : 0
    const entries = queue.slice(first).reduce((sum, move) => sum + move.size, 0)
    held.value = queue[first] ? { before: queue[first].before, entries } : null
  }

  function giveWay(): void {
    if (mayGiveWay && waiting().length > 0) advance()
  }

  function advance(): void {
    clearTimeout(timer)
    clearTimeout(leastTimer)
    mayGiveWay = false
    scene.value = nextScene()
    countUntold()
    if (!scene.value) return
    timer = setTimeout(advance, scene.value.duration)
    const least = stage.leastDuration?.(scene.value.event)
    if (least === undefined) return
    leastTimer = setTimeout(() => {
      mayGiveWay = true
      giveWay()
    }, least)
  }

  function add(entries: readonly Typed[], before: BaseView): void {
    queue.push({ entries: [...entries], size: entries.length, before })
    if (scene.value) countUntold()
    else advance()
    giveWay()
  }

  function skip(): void {
    queue = []
    advance()
  }

  onScopeDispose(skip)
  return { scene, untold, held, add, skip }
}
