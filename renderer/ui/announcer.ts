import { useDebounceFn } from '@vueuse/core'
import { shallowRef, type Directive } from 'vue'

// Live regions that change together are read in no fixed order, and Orca drops some and repeats
// others. So everything goes through one region, and what comes close together goes as one line.

const QUIET_MS = 250
const LONGEST_WAIT_MS = 1000
const KEPT = 20

/** What `LiveRegion` shows, oldest first. */
export const announcements = shallowRef<{ id: number; text: string }[]>([])
let waiting: string[] = []
let count = 0

const flushSoon = useDebounceFn(
  () => {
    if (waiting.length === 0) return
    const line = { id: ++count, text: waiting.splice(0).join(' ') }
    announcements.value = [...announcements.value, line].slice(-KEPT)
  },
  QUIET_MS,
  { maxWait: LONGEST_WAIT_MS },
)

/** Has a screen reader say this, after whatever it has yet to say. */
export function announce(text: string): void {
  // The last line of a game's log and its status both say that it is over.
  if (!text || waiting.at(-1)?.endsWith(text)) return
  waiting.push(text)
  void flushSoon()
}

export function clearAnnouncements(): void {
  waiting = []
  announcements.value = []
}

const observers = new WeakMap<Element, MutationObserver>()

/** Its text, with a space between the parts that are drawn apart. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data.trim()
  return [...node.childNodes].map(textOf).filter(Boolean).join(' ')
}

/**
 * `v-announce` reads an element out as it appears, and whole again each time its text changes.
 * With `.changes`, it is not read as it appears.
 */
export const vAnnounce: Directive<HTMLElement, undefined, 'changes'> = {
  mounted(element, { modifiers }) {
    let said = modifiers.changes ? textOf(element) : ''
    function read(): void {
      const text = textOf(element)
      if (text !== said) announce((said = text))
    }
    read()
    const observer = new MutationObserver(read)
    observer.observe(element, { childList: true, characterData: true, subtree: true })
    observers.set(element, observer)
  },
  beforeUnmount: (element) => observers.get(element)?.disconnect(),
}
