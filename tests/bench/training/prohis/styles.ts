import { between, pick, sample } from '#engine/core/random'
import { styled } from '../../rivals/prohis/shared/styled'

const from = (min, max) => (random) => Math.round(100 * (min + random() * (max - min))) / 100
const oneOf =
  (...values) =>
  (random) =>
    pick(random, values)

/** How each trait of a style is drawn by lot. */
const TRAITS = {
  wishes(random) {
    const goods = sample(random, ['illegal', 'deck', 'legal'], between(random, 2, 3))
    return goods.toSpliced(pick(random, [0, 0, 1]), 0, 'lieutenant')
  },
  nerve: from(0, 1.6),
  most: oneOf(1, 2, 3, 4, 4),
  informants: oneOf(0, 0, 1),
  fear: oneOf(0, 0, 0.05, 0.1, 0.2),
  shyness: oneOf(0, 0, 0.2, 0.5),
  batch: oneOf(2, 3, 4, 4),
  hoard: oneOf(0, 0, 7, 8),
  longest: oneOf(2, 3, 4, 4, 4, 4),
  closing: from(1, 3),
  zeal: from(-0.4, 0.6),
  perCard: from(-0.1, 0.3),
  perSeen: from(0, 0.4),
  perUnknown: from(0, 0.3),
  perCatch: from(0, 0.4),
  lateZeal: from(0, 1),
  resolve: oneOf(1, 2, 10),
  thrifty: oneOf(0, 0, 0, 1),
  pays: oneOf(0, 0.3, 0.5, 0.7, 0.9),
  opens: oneOf(0, 0.4, 0.7, 1),
  dumps: oneOf(0, 1, 1),
  baits: oneOf(0, 0, 0.5, 1),
  asks: oneOf(0.7, 1, 1.5, 2, 2.5, 3, 25),
  haggles: oneOf(0, 1, 1),
  cheats: oneOf(0, 0, 0, 0, 1),
}

/** Lets the styles that are bred from now on play on what the pupil reads into their moves. */
export function addDeceptions() {
  Object.assign(TRAITS, {
    token: oneOf(0, 0, 0, 1, 1, 2, 4),
    bluffs: oneOf(0, 0, 0.3, 1),
    warmUp: oneOf(0, 0, 0, 1, 2),
  })
}

/** A new style, or a parent's with about one trait in five drawn again. */
export function breed(random, parent) {
  const style = Object.fromEntries(
    Object.entries(TRAITS).map(([trait, draw]) => [
      trait,
      parent && random() > 0.2 ? parent.style[trait] : draw(random),
    ]),
  )
  return { style, make: styled(style), games: 0, lead: 0 }
}

/** A style's mean lead over the pupil in $k, drawn towards `usual` while it has played little. */
const fitness = ({ lead, games }, usual) => (lead + 20 * usual) / (games + 20)

/** Styles that evolve to beat the pupil: each generation, the weakest third makes way. */
export function nextGeneration(styles, random) {
  const total = (key) => styles.reduce((sum, style) => sum + style[key], 0)
  const usual = total('lead') / Math.max(1, total('games'))
  const ranked = styles.toSorted((a, b) => fitness(b, usual) - fitness(a, usual))
  const third = Math.floor(styles.length / 3)
  return ranked.map((entry, rank) => {
    if (rank >= styles.length - third) return breed(random, pick(random, ranked.slice(0, third)))
    // Old results fade, because the pupil changes.
    return { ...entry, games: 0.7 * entry.games, lead: 0.7 * entry.lead }
  })
}
