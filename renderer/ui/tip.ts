import { computePosition, flip, offset, shift } from '@floating-ui/vue'
import type { Directive, DirectiveBinding } from 'vue'
import { announce } from './announcer'

export type Explanation = string | { title: string; text: string }

const MARGIN = 8
const HOVER_MS = 450
const PRESS_MS = 450

// One tip serves the whole page, so a board with a hundred explained things pays for none of them.
let shown: { tip: HTMLElement; anchor: Element; listeners: AbortController } | undefined
let timer: number | undefined

function hideTip(): void {
  clearTimeout(timer)
  shown?.tip.remove()
  shown?.listeners.abort()
  shown = undefined
}

async function place(tip: HTMLElement, anchor: Element): Promise<void> {
  const { x, y } = await computePosition(anchor, tip, {
    placement: 'top',
    strategy: 'fixed',
    middleware: [offset(MARGIN), flip(), shift({ padding: MARGIN, crossAxis: true })],
  })
  tip.style.translate = `${Math.round(x)}px ${Math.round(y)}px`
}

function showTip(anchor: Element, explanation: Explanation): void {
  hideTip()
  const tip = document.createElement('div')
  tip.className = 'tip paper'
  tip.role = 'tooltip'
  if (typeof explanation === 'string') tip.append(explanation)
  else {
    const title = document.createElement('strong')
    title.append(explanation.title)
    tip.append(title, explanation.text)
  }
  document.body.append(tip)
  void place(tip, anchor)

  const listeners = new AbortController()
  const options = { capture: true, signal: listeners.signal }
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return
    // This Escape is spent: a dialog underneath stays open.
    event.stopPropagation()
    hideTip()
  }
  addEventListener('keydown', onKey, options)
  addEventListener('scroll', () => void place(tip, anchor), options)
  shown = { tip, anchor, listeners }
}

const explained = new WeakMap<Element, { explanation?: Explanation; onTap?: boolean }>()

/** The innermost element around an event's target that has something to say. */
function anchorOf({ target }: Event, tapped = false): Element | undefined {
  for (let element = target as Element | null; element; element = element.parentElement) {
    const { explanation, onTap } = explained.get(element) ?? {}
    if (explanation && (onTap || !tapped)) return element
  }
  return undefined
}

function explain(anchor: Element | undefined): void {
  const explanation = anchor?.isConnected && explained.get(anchor)?.explanation
  if (anchor && explanation) showTip(anchor, explanation)
}

/** Call once. The page listens for all of them, so that an explained element is cheap to make. */
export function listenForTips(): void {
  let hovered: Element | undefined
  let pressed = false
  const on = <Type extends keyof DocumentEventMap>(
    type: Type,
    listener: (event: DocumentEventMap[Type]) => unknown,
  ): void => document.addEventListener(type, listener, true)

  function hover(anchor: Element | undefined): void {
    if (anchor === hovered) return
    if (shown?.anchor === hovered) hideTip()
    clearTimeout(timer)
    hovered = anchor
    if (anchor) timer = window.setTimeout(() => explain(anchor), HOVER_MS)
  }

  // Not `pointerover`, which also comes when the page moves under a mouse that is at rest.
  on('pointermove', (event) => event.pointerType === 'mouse' && hover(anchorOf(event)))
  on('pointerout', (event) => !event.relatedTarget && hover(undefined))
  on('focusin', (event) => {
    const anchor = anchorOf(event)
    if (anchor === event.target && anchor.matches(':focus-visible')) explain(anchor)
  })
  on('focusout', ({ target }) => {
    if (explained.has(target as Element)) updateDescription(target as Element)
    if (shown?.anchor === target) hideTip()
  })
  on('pointerdown', (event) => {
    pressed = false
    hideTip()
    const anchor = event.pointerType !== 'mouse' && anchorOf(event)
    if (!anchor) return
    timer = window.setTimeout(() => {
      pressed = true
      explain(anchor)
    }, PRESS_MS)
  })
  on('pointerup', () => clearTimeout(timer))
  on('pointercancel', () => clearTimeout(timer))
  on('contextmenu', (event) => pressed && event.preventDefault())
  on('click', (event) => {
    const anchor = pressed ? undefined : anchorOf(event, true)
    if (pressed) event.stopImmediatePropagation()
    explain(anchor)
    if (anchor && !anchor.hasAttribute('aria-description'))
      announce(textOf(explained.get(anchor)?.explanation) ?? '')
    pressed = false
  })
}

const textOf = (of?: Explanation): string | undefined => (typeof of === 'object' ? of.text : of)

/**
 * `v-explain="words"` explains an element on hover, on keyboard focus and on a long press, which
 * leaves a tap for the element's own use. With `.tap`, a tap explains it too.
 */
export const vExplain: Directive<HTMLElement | SVGElement, Explanation | undefined, 'tap'> = {
  beforeMount: describe,
  beforeUpdate: describe,
  beforeUnmount(element) {
    if (shown?.anchor === element) hideTip()
  },
}

function updateDescription(element: Element): void {
  const words = textOf(explained.get(element)?.explanation)
  if (words) element.setAttribute('aria-description', words)
  else element.removeAttribute('aria-description')
}

function describe(
  element: Element,
  { value, oldValue, modifiers }: DirectiveBinding<Explanation | undefined, 'tap'>,
): void {
  explained.set(element, { explanation: value, onTap: modifiers.tap })
  if (textOf(value) === textOf(oldValue ?? undefined)) return
  // A screen reader would speak a new description at once, such as why the button that was just
  // pressed cannot be pressed again. So the control that has the focus gets it only on leaving.
  if (element === document.activeElement) element.removeAttribute('aria-description')
  else updateDescription(element)
  if (shown?.anchor === element) hideTip()
}
