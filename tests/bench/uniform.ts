import { between, pick } from '#engine/core/random'
import { CARDS, cardsOf, pileOf } from '#engine/games/prohis/cards'

const grow = (convoys) =>
  convoys.flatMap((cards) =>
    CARDS.slice(CARDS.indexOf(cards.at(-1))).map((card) => [...cards, card]),
  )
const pairs = grow(CARDS.map((card) => [card]))
const CONVOYS = [...pairs, ...grow(pairs), ...grow(grow(pairs))].map((cards) => ({
  needs: pileOf(cards),
  move: { type: 'ship', cards },
}))

const fits = (needs, hand) =>
  needs.legal <= hand.legal &&
  needs.illegal <= hand.illegal &&
  needs.lieutenant <= hand.lieutenant &&
  needs.captain <= hand.captain &&
  needs.inspector <= hand.inspector

function some(random, pile) {
  const part = pileOf()
  for (const card of CARDS) part[card] = between(random, 0, pile[card])
  return cardsOf(part)
}

/**
 * The peer's way of playing Prohis, so that both sides play the same games: list every legal move
 * and pick one. Each distinct convoy is a move. All offers count as one, and so do all prices.
 */
export function uniformMove({ prompt, hand, warehouse }, random) {
  const moves = []
  switch (prompt.kind) {
    case 'turn':
      for (const from of prompt.draw) moves.push({ type: 'draw', from })
      for (const { needs, move } of CONVOYS) if (fits(needs, hand)) moves.push(move)
      if (prompt.pass) moves.push({ type: 'pass' })
      break
    case 'secondDraw':
      for (const from of prompt.draw) moves.push({ type: 'draw', from })
      moves.push({ type: 'stopDrawing' })
      break
    case 'checkpoint':
      for (const controller of prompt.controllers) moves.push({ type: 'throw', controller })
      moves.push({ type: 'wave' })
      break
    case 'offer': {
      const offer = { type: 'offer', hand: some(random, hand), warehouse: some(random, warehouse) }
      if (offer.hand.length + offer.warehouse.length > 0) moves.push(offer)
      moves.push({ type: 'offerNothing' })
      break
    }
    case 'answer':
      moves.push({ type: 'inspect' })
      if (prompt.accept) moves.push({ type: 'accept' })
      if (prompt.price) moves.push({ type: 'namePrice', price: between(random, 1, 12) })
      break
    case 'inspection':
      for (const index of prompt.faceDown) moves.push({ type: 'turnOver', index })
  }
  return pick(random, moves)
}
