import type { Face } from '#engine/core/cast'

/** How someone would like to appear. The table may change either, to tell two people apart. */
export interface AppearanceRequest {
  name: string
  face: Face
}
