const GLIDE_MS = 520

export function isMotionWelcome(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches
}

/** Carries an element that is fixed at the page's corner from the middle of one box to another's. */
export function glide(element: Element, from: DOMRect, to: DOMRect, delay = 0): Animation {
  const onto = ({ x, y, width, height }: DOMRect): string =>
    `translate(${x + width / 2}px, ${y + height / 2}px) translate(-50%, -50%)`
  return element.animate(
    { transform: [onto(from), onto(to)], opacity: [1, 1] },
    { delay, duration: GLIDE_MS, easing: 'ease-in-out' },
  )
}
