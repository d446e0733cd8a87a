import { nextTick, watch, type Ref } from 'vue'
import type { Piece } from '#engine/games/family/schemas'
import { glide, isMotionWelcome } from '../scenes/glide'

const FALL = { opacity: [1, 1, 0], rotate: ['0deg', '90deg', '90deg'] }

/** A piece that changes place slides there, and one that is lost falls where it stood. */
export function slidePieces(map: Readonly<Ref<HTMLElement | null>>, pieces: () => Piece[]): void {
  const figureOf = (id: number): Element | null | undefined =>
    map.value?.querySelector(`[data-pieces~="${id}"] svg`)

  async function slide({ id, owner }: Piece): Promise<void> {
    const was = figureOf(id)
    const from = (was ?? document.querySelector(`[data-plate="${owner}"]`))?.getBoundingClientRect()
    await nextTick()
    const now = figureOf(id)
    const figure = now ?? was
    if (!from || !figure) return
    const to = now?.getBoundingClientRect() ?? from
    // In a box, since a bare drawing is animated on the main thread.
    const ghost = document.body.appendChild(document.createElement('div'))
    ghost.append(figure.cloneNode(true))
    const [x, y] = now ? [0, 0] : [to.x, to.y]
    ghost.style.cssText = `position: fixed; left: ${x}px; top: ${y}px; --piece: ${to.width}px; z-index: var(--z-scene); pointer-events: none`
    const journey = now ? glide(ghost, from, to) : ghost.animate(FALL, 1400)
    // A piece that will stand alone must not be seen there before it arrives.
    const stack = now?.parentElement
    if (stack?.dataset.pieces === `${id}`)
      stack.animate({ opacity: [0, 0] }, Number(journey.effect?.getTiming().duration))
    await journey.finished
    ghost.remove()
  }

  watch(pieces, (now, before) => {
    if (!isMotionWelcome()) return
    for (const piece of now) if (piece.place !== before[piece.id]?.place) void slide(piece)
  })
}
