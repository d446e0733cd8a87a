const VALUES = { legal: 1, illegal: 4, lieutenant: 3, captain: 4, inspector: 5 }
const CONTROLLERS = ['lieutenant', 'captain', 'inspector']

const laidOut = (pile, kinds) => kinds.flatMap((kind) => Array(pile[kind]).fill(kind))
const valueOf = (cards) => cards.reduce((sum, card) => sum + VALUES[card], 0)

/**
 * A player who goes by rules of thumb, and shares no code with our bots.
 *
 * - `wishes`: the cards that it draws, best first ('deck' for a blind one).
 * - `nerve`: the chance that it loads its illegal goods, `most` of them, behind `informants`.
 * - `zeal`: the chance that it throws, plus `perCard` of the convoy, `perSeen` illegal good that
 *   the shipper took, and `perCatch` that the shipper has been caught more often than cleared.
 * - `pays`: the share of a dirty convoy's value that it offers. `asks`: its price for each card.
 */
export function styled(style) {
  return ({ seats, random }) => {
    const seen = Array(seats).fill(0)
    const caught = Array(seats).fill(0)

    function draw({ prompt, display, deck }) {
      for (const wish of deck <= 2 * seats ? ['lieutenant', 'legal'] : style.wishes) {
        const from = prompt.draw.find((source) => (display[source] ?? source) === wish)
        if (from !== undefined) return { type: 'draw', from }
      }
    }

    function takeTurn(view) {
      const { prompt, hand, deck, handSizes, seat } = view
      const closing = deck <= 2 * seats
      const bold = closing || random() < style.nerve
      const illegal = laidOut(hand, ['illegal']).slice(0, closing ? 4 : bold ? style.most : 0)
      const guards = closing ? 4 : illegal.length > 0 ? style.informants : 0
      const informants = laidOut(hand, CONTROLLERS).slice(0, guards)
      const cards = [...illegal, ...informants, ...laidOut(hand, ['legal'])].slice(0, 4)
      const due = closing ? hand.illegal > 0 || cards.length > 2 : cards.length === 4
      const wanted = draw(view)
      if (cards.length > 1 && (due || (!wanted && !prompt.pass))) return { type: 'ship', cards }
      if (wanted || prompt.pass) return wanted ?? { type: 'pass' }
      if (handSizes[seat] < 8) return { type: 'draw', from: prompt.draw[0] }
      return { type: 'ship', cards: laidOut(hand, Object.keys(VALUES)).slice(0, 4) }
    }

    function atCheckpoint({ prompt, turn, convoy }) {
      const chance =
        style.zeal +
        style.perCard * (convoy.turned.length - 3) +
        style.perSeen * seen[turn] +
        style.perCatch * caught[turn]
      const controller = prompt.controllers.at(-1)
      return controller && random() < chance ? { type: 'throw', controller } : { type: 'wave' }
    }

    function offer({ convoy, warehouse }) {
      const share = style.pays * (convoy.stop.price === null ? 0.7 : 1)
      let budget = convoy.cards.includes('illegal') ? share * valueOf(convoy.cards) : 0
      budget = Math.min(budget, convoy.stop.price ?? budget)
      const cards = laidOut(warehouse, ['inspector', 'captain', 'illegal', 'lieutenant', 'legal'])
      const paid = cards.filter((card) => VALUES[card] <= budget && (budget -= VALUES[card]) >= 0)
      if (paid.length === 0) return { type: 'offerNothing' }
      return { type: 'offer', hand: [], warehouse: paid }
    }

    function answer({ prompt, convoy }) {
      const { offer } = convoy.stop
      const price = Math.min(99, Math.ceil(style.asks * convoy.turned.length))
      if (offer && valueOf([...offer.hand, ...offer.warehouse]) >= price) return { type: 'accept' }
      return prompt.price ? { type: 'namePrice', price } : { type: 'inspect' }
    }

    const moves = {
      turn: takeTurn,
      secondDraw: (view) => draw(view) ?? { type: 'stopDrawing' },
      checkpoint: atCheckpoint,
      offer,
      answer,
      inspection: ({ prompt }) => ({ type: 'turnOver', index: prompt.faceDown[0] }),
    }
    return {
      observe(event) {
        if (event.type === 'took' && event.card === 'illegal') seen[event.seat]++
        if (event.type === 'seized' || event.type === 'bribed') caught[event.shipper]++
        if (event.type === 'cleared' && !event.informant) caught[event.shipper]--
        if (event.type === 'seized' || event.type === 'bribed') seen[event.shipper] = 0
        if (event.type === 'wavedThrough') seen[event.shipper] /= 2
      },
      decide: (view) => moves[view.prompt.kind](view),
    }
  }
}
