import type { Directive } from 'vue'

/** For a screen's title: the screen opens at its top, where a keyboard and a screen reader start. */
export const vHeadline: Directive<HTMLElement> = {
  mounted(title) {
    window.scrollTo(0, 0)
    title.tabIndex = -1
    title.focus({ preventScroll: true })
  },
}
