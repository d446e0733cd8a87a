import { returnAreas } from '#engine/games/family/assign'
import { AREAS, areasOf, MAP, PLACES } from '#engine/games/family/board'
import { Battlefield, CODE, COMMITTEE } from './battlefield'
import { best } from './ledger'

/** Where Muscle is when it is not hired. */
const UNHIRED = COMMITTEE + 1
const TRIES = 500
/** In $M: how much worse a step may be at first and still often be taken. */
const HEAT = 3

const around = (area) => [area, ...MAP[area].borders].map((next) => AREAS.indexOf(next))

/** F24: each piece that the seat has or could hire, with the places that it can reach. */
function usualUnits({ pieces, seat, prompt }) {
  const fromCommittee = [COMMITTEE, ...new Set(areasOf(pieces, seat).flatMap(around))]
  const own = pieces
    .filter(({ owner, place }) => owner === seat && place)
    .map(({ id, kind, place }) => {
      const reach = place === 'committee' ? fromCommittee : [...around(place), COMMITTEE]
      return { id, code: CODE[kind], price: 0, reach }
    })
  const forHire = prompt.muscle
    .filter(({ piece }) => pieces[piece].owner === null)
    .map(({ piece: id, price }) => {
      return { id, code: CODE[pieces[id].kind], price, reach: [UNHIRED, ...fromCommittee.slice(1)] }
    })
  return [...own, ...forHire]
}

/** F25 */
function returningUnits({ pieces, seat }, entry) {
  return pieces
    .filter(({ owner, place, kind }) => owner === seat && place && !kind.endsWith('Muscle'))
    .map(({ id, kind }) => {
      const reach = kind === 'boss' ? around(entry) : [COMMITTEE, ...around(entry)]
      return { id, code: CODE[kind], price: 0, reach }
    })
}

/** Simulated annealing, which moves one piece at a time. Each starts at its first place. */
function anneal(field, units, random) {
  const places = units.map(({ reach }) => reach[0])
  const codes = Array(UNHIRED + 1).fill(0)
  for (const { code, reach } of units) codes[reach[0]] += code
  let spent = 0
  let score = field.score(codes)
  let found = { score, places: [...places], codes: [...codes], units }
  for (let left = TRIES; left > 0; left--) {
    const index = Math.floor(random() * units.length)
    const { code, price, reach } = units[index]
    const from = places[index]
    const to = reach[Math.floor(random() * reach.length)]
    if (to === from) continue
    codes[from] -= code
    codes[to] += code
    const bill = spent + (from === UNHIRED ? price : to === UNHIRED ? -price : 0)
    const tried = field.score(codes) - bill
    if (tried >= score + ((HEAT * left) / TRIES) * Math.log(random())) {
      places[index] = to
      spent = bill
      score = tried
      if (score > found.score) found = { score, places: [...places], codes: [...codes], units }
    } else {
      codes[from] += code
      codes[to] -= code
    }
  }
  return found
}

/** The best plan that begins by hiring `poached` from rivals, who are the weaker for it. */
function planAfter(poached, view, ledger, aims, random) {
  const pieces = view.pieces.map((piece) =>
    poached.some((hire) => hire.piece === piece.id)
      ? { id: piece.id, kind: piece.kind, owner: view.seat, place: 'committee' }
      : piece,
  )
  const after = { ...view, pieces }
  const field = new Battlefield(after, ledger, aims)
  const allowed = returnAreas(pieces, view.houseRules)
  const hubs = allowed.filter((area) => MAP[area].borders.length > 2)
  const choices =
    view.prompt.assign === 'return'
      ? (hubs.length > 0 ? hubs : allowed).map((entry) => returningUnits(after, entry))
      : [usualUnits(after)]
  const plans = choices.map((units) => anneal(field, units, random))
  const { units, places, codes, score } = best(plans, ({ score }) => score)
  const used = units
    .map(({ id, price }, index) => ({ piece: id, to: PLACES[places[index]], price }))
    .filter(({ to }) => to)
  return {
    score: poached.reduce((left, { price }) => left - price, score),
    hires: [...poached, ...used].filter(({ price }) => price > 0).map(({ piece }) => piece),
    draft: used.map(({ piece, to }) => ({ piece, to })),
    victims: Object.fromEntries(
      AREAS.map((area, a) => [area, field.outcome(a, codes[a]).victim?.seat]),
    ),
  }
}

/** Plans a turn on the map: the Muscle to hire, where each piece goes, and whom to attack where. */
export function planDeployment(view, ledger, aims, random) {
  const employed = view.prompt.muscle.filter(({ piece }) => view.pieces[piece].owner !== null)
  const bill = employed.reduce((sum, { price }) => sum + price, 0)
  const choices = bill > 0 && bill <= view.cash[view.seat] ? [[], employed] : [[]]
  const plans = choices.map((poached) => planAfter(poached, view, ledger, aims, random))
  return best(plans, ({ score }) => score)
}
