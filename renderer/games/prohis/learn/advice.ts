import type { Reason } from '#engine/games/prohis/bots/hint'
import type { Move, View } from '#engine/games/prohis/schemas'
import type { Adviser, Blank, Words } from '#renderer/table/contract'
import { listed, money, some, turnsOver, words } from '../words'
import { position } from './position'

const SUMS = ['value', 'penalty', 'bribe', 'price']

function advise(move: Move, view: View): Words {
  const key = `advice.${move.type}`
  switch (move.type) {
    case 'draw': {
      const card = move.from === 'deck' ? null : view.display[move.from]
      return card ? words(key, { card: some(card) }) : words('advice.drawBlind')
    }
    case 'ship':
      return words(key, { cards: listed(move.cards) })
    case 'throw':
      return words(key, { card: some(move.controller) })
    case 'offer': {
      const [hand, warehouse] = [listed(move.hand), listed(move.warehouse)]
      const from = hand.length === 0 ? 'warehouse' : warehouse.length === 0 ? 'hand' : 'both'
      return words(`advice.offer.${from}`, { hand, warehouse })
    }
    case 'namePrice':
      return words(key, { price: money(move.price) })
    default:
      return words(key)
  }
}

function explain(reason: Reason): Words {
  if (reason.code === 'takeCard')
    return words(`reason.takeCard.${turnsOver(reason.card) ? 'controller' : reason.card}`)
  const { code, ...figures } = reason
  const blanks: Record<string, Blank> = {}
  for (const [name, figure] of Object.entries<string | number>(figures))
    blanks[name] = SUMS.includes(name) ? money(Number(figure)) : figure
  return words(`reason.${code}`, blanks)
}

export const adviser: Adviser<View> = {
  startWorker: () => new Worker(new URL('./hint-worker.ts', import.meta.url)),
  moves: (moves: readonly Move[], view) => moves.map((move) => advise(move, view)),
  reason: explain,
  position,
  reviews: true,
}
