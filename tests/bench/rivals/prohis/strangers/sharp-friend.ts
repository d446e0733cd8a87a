// It is kept out of training and tuning, and shares no code with our bots or with the league.
const RANKS = ['inspector', 'captain', 'lieutenant']

const cardsOf = (pile, ...kinds) => kinds.flatMap((kind) => Array(pile[kind]).fill(kind))

/**
 * Plays on how it looks. It takes illegal goods in full view and ships clean convoys to win the
 * table's controllers, smuggles when it looks clean or nobody is armed, and breaks its word.
 */
export default function sharpFriend({ seat, seats }) {
  const seen = Array(seats).fill(0)
  const seniors = Array(seats).fill(2)
  let lastWasOpenedClean = false

  function draw({ prompt, display, deck, hand }) {
    const wanted = hand.illegal < 3 ? ['illegal', 'legal', 'deck'] : ['legal', 'deck']
    for (const wish of ['lieutenant', ...(deck > 2 * seats ? wanted : ['legal'])]) {
      const from = prompt.draw.find((source) => (display[source] ?? source) === wish)
      if (from !== undefined) return { type: 'draw', from }
    }
  }

  function load({ hand, deck, handSizes }) {
    const armed = seniors.filter((held, rival) => rival !== seat && held > 0).length
    const full = handSizes[seat] > 6
    if (deck <= 2 * seats) return cardsOf(hand, 'illegal', ...RANKS, 'legal')
    if (hand.illegal > 1 && (armed === 0 || lastWasOpenedClean || seen[seat] === 0)) {
      return cardsOf(hand, 'illegal', 'lieutenant', 'legal')
    }
    if (hand.legal > 1 && (full || (seen[seat] > 0 && hand.legal > 2)))
      return cardsOf(hand, 'legal')
    return full ? cardsOf(hand, 'lieutenant', 'illegal', 'legal', 'captain', 'inspector') : []
  }

  return {
    observe({ type, card, shipper, officer, controller, turned, informant, seat: taker }) {
      if (type === 'took' && card === 'illegal') seen[taker]++
      if (['wavedThrough', 'bribed', 'seized', 'cleared'].includes(type)) {
        const clean = type === 'cleared' && !informant
        if (!clean) seen[shipper] = 0
        if (shipper === seat) lastWasOpenedClean = clean
      }
      if (turned && controller !== 'lieutenant') {
        seniors[officer]--
        if (type === 'cleared') seniors[shipper]++
      }
    },
    decide(view) {
      const { prompt, convoy, hand, deck, turn } = view
      switch (prompt.kind) {
        case 'turn': {
          const cards = load(view).slice(0, 4)
          if (cards.length > 1) return { type: 'ship', cards }
          return draw(view) ?? (prompt.pass ? { type: 'pass' } : { type: 'draw', from: 'deck' })
        }
        case 'secondDraw':
          return draw(view) ?? { type: 'stopDrawing' }
        case 'checkpoint': {
          const controller = prompt.controllers.at(-1)
          const suspect = seen[turn] > (deck <= 2 * seats ? 0 : 1)
          return controller && suspect ? { type: 'throw', controller } : { type: 'wave' }
        }
        case 'offer': {
          // Calm when guilty, and a nervous dollar when clean.
          const clean = !convoy.cards.includes('illegal')
          if (clean && hand.legal > 0) return { type: 'offer', hand: ['legal'], warehouse: [] }
          const dumps = !clean && convoy.stop.price && hand.illegal > 0
          return dumps
            ? { type: 'offer', hand: cardsOf(hand, 'illegal'), warehouse: [] }
            : { type: 'offerNothing' }
        }
        case 'answer':
          // It asks a price only to hear the answer.
          if (convoy.stop.answers === 1) return { type: 'namePrice', price: 4 }
          return { type: 'inspect' }
        default:
          return { type: 'turnOver', index: prompt.faceDown[0] }
      }
    },
  }
}
