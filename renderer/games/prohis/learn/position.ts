import { cardsOf } from '#engine/games/prohis/cards'
import type { View } from '#engine/games/prohis/schemas'
import type { Position, Words } from '#renderer/table/contract'
import { bribeWorth, listed, money, some, words } from '../words'

function titleOf({ phase, turn, convoy }: View): Words {
  const shipper = { seat: turn }
  const crates = words('crates', { count: convoy?.turned.length ?? 0 })
  if (!convoy) return words(phase === 'turn' ? 'position.turn' : 'position.secondDraw')
  if (!convoy.stop) return words('position.checkpoint', { shipper, crates })
  const { officer, controller } = convoy.stop
  const blanks = { shipper, officer: { seat: officer }, controller: some(controller) }
  return words(phase === 'offer' ? 'position.stopped' : 'position.stopping', blanks)
}

/** What was on the table: the cards to draw, or the convoy and the haggling over it. */
function tableOf({ convoy, display, phase }: View): Words[] {
  if (!convoy) {
    const cards = listed(display.filter((card) => card !== null))
    return cards.length > 0 ? [words('position.display', { cards })] : []
  }
  const { cards, stop } = convoy
  const facts = cards ? [words('position.cargo', { cards: listed(cards) })] : []
  if (phase === 'offer' && stop?.price)
    facts.push(words('position.price', { sum: money(stop.price) }))
  if (phase === 'answer') {
    const sum = stop?.offer && money(bribeWorth(stop.offer))
    facts.push(sum ? words('position.offered', { sum }) : words('position.notOffered'))
  }
  return facts
}

export function position(view: View): Position {
  const cards = view.hand ? listed(cardsOf(view.hand)) : []
  const hand = words(cards.length > 0 ? 'position.hand' : 'position.noHand', { cards })
  return {
    when: words('position.deck', { count: view.deck }),
    title: titleOf(view),
    facts: [...tableOf(view), hand],
  }
}
