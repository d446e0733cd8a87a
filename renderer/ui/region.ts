import type { FunctionalComponent } from 'vue'

/** Draws its slot apart from its parent, so that a change in it has nothing around it redrawn. */
export const UiRegion: FunctionalComponent = (_props, { slots }) => slots.default?.()
