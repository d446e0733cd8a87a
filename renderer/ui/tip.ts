import type { Directive } from 'vue'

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

function place(tip: HTMLElement, anchor: Element): void {
  const around = anchor.getBoundingClientRect()
  const { offsetWidth: width, offsetHeight: height } = tip
  const above = around.top - height - MARGIN
  const top = above >= MARGIN ? above : Math.min(around.bottom + MARGIN, innerHeight - height)
  const left = Math.min(around.left + (around.width - width) / 2, innerWidth - width - MARGIN)
  tip.style.top = `${Math.max(0, top)}px`
  tip.style.left = `${Math.max(MARGIN, left)}px`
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
  place(tip, anchor)

  const listeners = new AbortController()
  const options = { capture: true, signal: listeners.signal }
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return
    // This Escape is spent: a dialog underneath stays open.
    event.stopPropagation()
    hideTip()
  }
  addEventListener('keydown', onKey, options)
  addEventListener('pointerdown', hideTip, options)
  addEventListener('scroll', () => place(tip, anchor), options)
  shown = { tip, anchor, listeners }
}

const explanations = new WeakMap<Element, Explanation | undefined>()

function describe(element: Element, explanation: Explanation | undefined): void {
  const text = (of?: Explanation): string | undefined => (typeof of === 'object' ? of.text : of)
  const words = text(explanation)
  const changed = words !== text(explanations.get(element))
  explanations.set(element, explanation)
  if (!changed) return
  if (words) element.setAttribute('aria-description', words)
  else element.removeAttribute('aria-description')
  if (shown?.anchor === element) hideTip()
}

/**
 * `v-explain="words"` explains an element on hover, on keyboard focus and on a long press, which
 * leaves a tap for the element's own use. With `.tap`, a tap explains it too.
 */
export const vExplain: Directive<HTMLElement | SVGElement, Explanation | undefined, 'tap'> = {
  mounted(element, { value, modifiers }) {
    let pressed = false
    const show = (): void => {
      const explanation = explanations.get(element)
      if (explanation && element.isConnected) showTip(element, explanation)
    }
    const later = (then: () => void, delay: number): void => {
      clearTimeout(timer)
      timer = window.setTimeout(then, delay)
    }
    const hide = (): void => (shown?.anchor === element ? hideTip() : clearTimeout(timer))
    const on = <Type extends keyof GlobalEventHandlersEventMap>(
      type: Type,
      listener: (event: GlobalEventHandlersEventMap[Type]) => unknown,
      capture = false,
    ): void => element.addEventListener(type, listener as EventListener, capture)

    describe(element, value)
    on('pointerenter', (event) => event.pointerType === 'mouse' && later(show, HOVER_MS))
    on('pointerleave', (event) => event.pointerType === 'mouse' && hide())
    on('focus', () => element.matches(':focus-visible') && show())
    on('blur', hide)
    on('pointerdown', (event) => {
      pressed = false
      clearTimeout(timer)
      if (event.pointerType === 'mouse' || !explanations.get(element)) return
      later(() => {
        pressed = true
        show()
      }, PRESS_MS)
    })
    on('pointerup', () => clearTimeout(timer))
    on('pointercancel', () => clearTimeout(timer))
    on('contextmenu', (event) => pressed && event.preventDefault())
    on(
      'click',
      (event) => {
        if (pressed) event.stopImmediatePropagation()
        else if (modifiers.tap) show()
        pressed = false
      },
      true,
    )
  },
  updated: (element, { value }) => describe(element, value),
  beforeUnmount(element) {
    if (shown?.anchor === element) hideTip()
  },
}
