/** A Prohis bot that sticks to legal goods, and stops whoever it saw take an illegal one. */
export default function honestJoe({ random }) {
  const suspects = new Set()

  function takeLegal({ prompt, display }) {
    const from = prompt.draw.find((slot) => display[slot] === 'legal')
    return from === undefined ? undefined : { type: 'draw', from }
  }

  function takeTurn(view) {
    const { prompt, hand } = view
    const cards = Object.entries(hand).flatMap(([card, count]) => Array(count).fill(card))
    if (hand.legal >= 4) return { type: 'ship', cards: Array(4).fill('legal') }
    if (prompt.draw.length === 0) return { type: 'ship', cards: cards.slice(0, 4) }
    return takeLegal(view) ?? (prompt.pass ? { type: 'pass' } : { type: 'draw', from: 'deck' })
  }

  return {
    observe(event) {
      if (event.type === 'took' && event.card === 'illegal') suspects.add(event.seat)
      if (event.type === 'seized') suspects.delete(event.shipper)
    },
    decide(view) {
      const { prompt } = view
      switch (prompt.kind) {
        case 'turn':
          return takeTurn(view)
        case 'secondDraw':
          return takeLegal(view) ?? { type: 'stopDrawing' }
        case 'checkpoint':
          return suspects.has(view.turn) && prompt.controllers.length > 0
            ? { type: 'throw', controller: prompt.controllers.at(-1) }
            : { type: 'wave' }
        case 'offer':
          return { type: 'offerNothing' }
        case 'answer':
          return { type: 'inspect' }
        case 'inspection': {
          const index = prompt.faceDown[Math.floor(random() * prompt.faceDown.length)]
          return { type: 'turnOver', index }
        }
      }
    },
  }
}
