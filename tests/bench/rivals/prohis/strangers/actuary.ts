// It is kept out of training and tuning, and shares no code with our bots or with the league.
const WORTH = { legal: 1, illegal: 4, lieutenant: 3, captain: 4, inspector: 5 }
const TURNS = { lieutenant: 1, captain: 2, inspector: 3 }

const times = (count, card) => Array(count).fill(card)
const sum = (cards) => cards.reduce((total, card) => total + WORTH[card], 0)

function seizeChance(cards, turns) {
  if (turns === 0 || cards.length === 0) return 0
  const outcomes = cards.map((card, index) =>
    card === 'legal'
      ? seizeChance(cards.toSpliced(index, 1), turns - 1)
      : Number(card === 'illegal'),
  )
  return outcomes.reduce((total, chance) => total + chance) / cards.length
}

/** Takes the move with the best expected value, from counted cards and each rival's record. */
export default function actuary({ seat, seats }) {
  const rivals = Array.from({ length: seats }, () => ({
    ...{ illegal: 1.2, goods: 3.6, captain: 1, inspector: 1, lieutenant: 0 },
    ...{ opened: 2, dirty: 1.1, chances: 3, throws: 1 },
  }))
  const bestRank = (rival) => [3, 2, 1].find((rank) => rival[Object.keys(TURNS)[rank - 1]] > 0) ?? 0

  function profit(cards) {
    let [free, expected] = [1, 0]
    const armed = rivals.filter((rival, other) => other !== seat && bestRank(rival) > 0)
    for (const rival of armed.sort((a, b) => bestRank(b) - bestRank(a))) {
      const stops =
        free * Math.min(0.9, (rival.throws / rival.chances) * (0.7 + rivals[seat].illegal / 4))
      const seized = seizeChance(cards, bestRank(rival))
      expected += stops * ((1 - seized) * (sum(cards) + 4) - seized * 3)
      free -= stops
    }
    return expected + free * sum(cards)
  }

  /** The best convoy, less what its cards would be worth if they were kept. */
  function bestConvoy(hand, last) {
    const guards = Object.keys(TURNS).flatMap((card) => times(hand[card], card))
    const kept = last
      ? { legal: 0, illegal: -4, lieutenant: 1, captain: 2, inspector: 3 }
      : { legal: 0.3, illegal: 1.8, lieutenant: 3, captain: 5, inspector: 7 }
    const convoys = [0, 1, 2, 3, 4].flatMap((illegal) =>
      [0, 1, 2, 3, 4].map((guarded) => {
        const cargo = [
          ...times(Math.min(illegal, hand.illegal), 'illegal'),
          ...guards.slice(0, guarded),
        ]
        const cards = [...cargo, ...times(hand.legal, 'legal')].slice(0, 4)
        return { cards, gain: cards.reduce((gain, card) => gain - kept[card], profit(cards)) }
      }),
    )
    return convoys.filter(({ cards }) => cards.length > 1).sort((a, b) => b.gain - a.gain)[0]
  }

  function draw({ prompt, display, deck }) {
    const wishes =
      deck > 2 * seats ? ['lieutenant', 'illegal', 'deck', 'legal'] : ['lieutenant', 'legal']
    const sources = wishes.map((wish) =>
      prompt.draw.find((from) => (display[from] ?? from) === wish),
    )
    const from = sources.find((source) => source !== undefined)
    return from === undefined ? undefined : { type: 'draw', from }
  }

  /** What an inspection promises, in $k, against keeping the controller. */
  function promise({ turn, convoy, deck }, controller) {
    const { illegal, goods, dirty, opened } = rivals[turn]
    const size = convoy.turned.length
    const forced = size > goods - illegal + 0.5 || deck <= 2 * seats
    const chance = Math.min(1, illegal) * (forced ? 0.9 : dirty / opened)
    const loaded = Math.max(1, Math.min(size, Math.round(0.8 * illegal)))
    const cards = [...times(loaded, 'illegal'), ...times(size - loaded, 'legal')]
    const seized = 0.85 * chance * seizeChance(cards, TURNS[controller])
    return (
      seized * 1.3 * sum(cards) - (1 - seized) * 1.3 * WORTH[controller] - Math.min(2.5, deck / 8)
    )
  }

  return {
    observe({ type, card, size, thrown, controller, ...event }) {
      const rival = rivals[event.shipper ?? event.seat]
      if (type === 'took' && card === 'lieutenant') rival.lieutenant++
      else if (type === 'took' || type === 'drewBlind') {
        rival.goods++
        rival.illegal += type === 'took' ? Number(card === 'illegal') : 0.3
      }
      if (type === 'shipped')
        for (const each of rivals) each.chances += Number(each !== rival && bestRank(each) > 0)
      thrown?.forEach((rank, thrower) => (rivals[thrower].throws += Number(rank !== null)))
      if (!size || type === 'shipped') return
      const clean = type === 'cleared' && !event.informant
      rival.goods = Math.max(0, rival.goods - size)
      rival.illegal = Math.min(
        rival.goods,
        rival.illegal * (clean ? 1 : type === 'wavedThrough' ? 0.5 : 0.2),
      )
      if (controller)
        Object.assign(rival, { opened: rival.opened + 1, dirty: rival.dirty + Number(!clean) })
      if (event.turned) rivals[event.officer][controller]--
      if (type === 'cleared') rival[controller]++
    },
    decide(view) {
      const { prompt, hand, warehouse, convoy, deck, handSizes } = view
      const stop = convoy?.stop
      switch (prompt.kind) {
        case 'turn': {
          const best = prompt.ship && bestConvoy(hand, deck <= 1.5 * seats)
          const due = best && (best.gain > 3.5 || handSizes[seat] > 6 || deck <= 1.5 * seats)
          return due
            ? { type: 'ship', cards: best.cards }
            : (draw(view) ?? { type: 'draw', from: 'deck' })
        }
        case 'secondDraw':
          return draw(view) ?? { type: 'stopDrawing' }
        case 'checkpoint': {
          const [controller] = prompt.controllers.toSorted(
            (a, b) => promise(view, b) - promise(view, a),
          )
          return controller && promise(view, controller) > 0
            ? { type: 'throw', controller }
            : { type: 'wave' }
        }
        case 'offer': {
          const atStake = seizeChance(convoy.cards, TURNS[stop.controller]) * sum(convoy.cards)
          const count = Math.ceil((stop.price ?? Infinity) / 4)
          const held = times(Math.min(count, hand.illegal), 'illegal')
          if (4 * count > atStake || count > hand.illegal + warehouse.illegal)
            return { type: 'offerNothing' }
          return { type: 'offer', hand: held, warehouse: times(count - held.length, 'illegal') }
        }
        case 'answer': {
          const price = Math.max(2, Math.ceil(promise(view, stop.controller) + 3))
          if (stop.offer && sum([...stop.offer.hand, ...stop.offer.warehouse]) >= price)
            return { type: 'accept' }
          return stop.answers === 1 ? { type: 'namePrice', price } : { type: 'inspect' }
        }
        default:
          return { type: 'turnOver', index: prompt.faceDown[0] }
      }
    },
  }
}
