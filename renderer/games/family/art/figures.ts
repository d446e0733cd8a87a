import type { Hireling, PieceKind } from '#engine/games/family/board'

export type Figure = PieceKind | Hireling

/** A path on a grid of 32 by 40, and its paint. `coat` is the owner's colour. */
type Layer = [path: string, paint: string]

const INK = '#1c1712'
const SKIN = '#f0d5ae'
const SLATE = '#747b88'
const WHITE = '#fffaf0'
const BRAWN = 'M1 39V27c0-7 5-10 10-11h10c5 1 10 4 10 11v12z'
const STRIPES = 'M2.500 22.500h27v2h-27zM1 28.500h30v2H1zm0 6h30v2H1z'
const JAW = 'M10.5 9c0-8 11-8 11 0v6l-2.5 4h-6l-2.5-4z'

export const FIGURES: Record<Figure, Layer[]> = {
  boss: [
    ['M1 39l1-16 9-6h10l9 6 1 16z', 'coat'],
    ['M10 9h12v6l-3 5h-6l-3-5z', SKIN],
    ['M2 23l8-7 6 6-8 4zm28 0-8-7-6 6 8 4z', WHITE],
    ['M8.5 8 10 1.500l6 1 6-1L23.5 8l7 .5c-3 5-26 5-29 0z', WHITE],
    ['M9 5.500h14l.6 3.200H8.400z', INK],
    ['M17 15.500l8-1 .3 2-8 1z', '#8a4a1f'],
  ],
  lieutenant: [
    ['M5 39V25l7-5h8l7 5v14z', 'coat'],
    ['M11.5 13h9v5L18 22h-4l-2.5-4z', SKIN],
    ['M9.5 13c0-7 12-7.5 13.5-1l3 2.500H10.500z', 'coat'],
  ],
  // Muscle wears its employer's colour, or it would pass for the blue or the red player's.
  blueMuscle: [
    [BRAWN, 'coat'],
    [STRIPES, INK],
    [JAW, SKIN],
    ['M10.500 7c0-6 11-6 11 0z', '#2563b8'],
    ['M12.5 10.500h7v1h-7z', INK],
  ],
  redMuscle: [
    ['M23 24 26 3c1-3.5 7-2.500 6 1L27 24z', '#d8ae74'],
    [BRAWN, 'coat'],
    [STRIPES, INK],
    [JAW, SKIN],
    ['M10.500 7c0-6 11-6 11 0z', '#b3262b'],
    ['M12.5 10.500h7v1h-7z', INK],
  ],
  liquidator: [
    ['M3 39l2-17 7-4h8l7 4 2 17z', SLATE],
    ['M11 9h10v6l-3 5h-4l-3-5z', '#cfd3d6'],
    ['M7 15l9 5 9-5-2 8H9zM10 9l1-7h10l1 7 6 2c-6 2.5-18 2.5-24 0z', SLATE],
    ['M10.4 6h11.200l.4 3H10zM16 25a5.5 5.5 0 1 0 .01 0z', '#e2483d'],
    ['M15.5 23h1v15h-1zM8.5 30h15v1h-15z', INK],
  ],
  auditor: [
    ['M5 39V24l7-5h8l7 5v15z', '#8d8f86'],
    ['M10.5 9c0-9 11-9 11 0v7L18 21h-4l-3.5-5z', SKIN],
    ['M10 6h12l4 4.500H6z', '#2f9e62'],
    ['M13 11.500a2.2 2.2 0 1 0 .01 0zm6 0a2.2 2.2 0 1 0 .01 0zM9 24h14v14H9z', WHITE],
    ['M12 28h8m-8 3h8m-8 3h5', 'none'],
  ],
}
