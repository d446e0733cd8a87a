/** The Family's components, written out from the rules so that no test takes the engine's word. */
export const BORDERS = {
  italy: ['central'],
  britain: ['north', 'west'],
  west: ['britain', 'central', 'africa'],
  north: ['britain', 'central'],
  central: ['north', 'west', 'east', 'italy'],
  east: ['central'],
  africa: ['west'],
}
export const AREAS = Object.keys(BORDERS)

export const BASES = {
  gambling: ['central', 'africa'],
  heists: ['britain', 'west'],
  extortion: ['north', 'central'],
  vice: ['west', 'east'],
}
export const SUITS = [...Object.keys(BASES), 'official']

export const STRENGTH = { boss: 3, lieutenant: 2, blueMuscle: 1, redMuscle: 2 }
export const PROMISES = ['name', 'voteFor', 'voteAgainst', 'noAudit', 'peace']

export const CARDS = SUITS.flatMap((suit) =>
  Array.from({ length: 10 }, (_, index) => `${suit}${index + 1}`),
)
export const isOfficial = (card) => card.startsWith('official')
export const inOrder = (cards) => cards.toSorted((a, b) => CARDS.indexOf(a) - CARDS.indexOf(b))

export const isMuscle = ({ kind }) => kind.endsWith('Muscle')

export const areasOf = (pieces, seat) =>
  AREAS.filter((area) =>
    pieces.some((piece) => piece.owner === seat && piece.place === area && !isMuscle(piece)),
  )
