import type { Reason } from '#engine/games/prohis/bots/hint'
import type { Event, Move, View } from '#engine/games/prohis/schemas'
import type { Blank, Words } from '#renderer/table/contract'
import { bribeCards, listed, money, some, turnsOver, words } from '../words'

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
    case 'offer':
      return words(key, { cards: listed(bribeCards(move)) })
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

export async function hint(
  view: View,
  events: readonly Event[],
): Promise<{ advice: Words; reason: Words }> {
  const bot = await import('#engine/games/prohis/bots/hint')
  const { move, reason } = bot.hint(view, events)
  return { advice: advise(move, view), reason: explain(reason) }
}
