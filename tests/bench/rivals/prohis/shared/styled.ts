const VALUES = { legal: 1, illegal: 4, lieutenant: 3, captain: 4, inspector: 5 }
const CONTROLLERS = ['lieutenant', 'captain', 'inspector']

const laidOut = (pile, kinds) => kinds.flatMap((kind) => Array(pile[kind]).fill(kind))
const valueOf = (cards) => cards.reduce((sum, card) => sum + VALUES[card], 0)

/** What a style does unless it says otherwise. Sums are in $k, and the rest are mostly chances. */
export const PLAIN = {
  /** The cards that it draws, best first. 'deck' is a blind one. */
  wishes: ['lieutenant', 'deck', 'illegal', 'legal'],
  /** It loads up to `most` illegal goods behind `informants`, with this chance... */
  nerve: 0.5,
  most: 4,
  informants: 0,
  /** ...less this for each Captain and Inspector that a rival holds, and if it looks suspect. */
  fear: 0,
  shyness: 0,
  /** It ships once it has so many cards to load, and holds so many. A convoy has at most `longest`. */
  batch: 4,
  hoard: 0,
  longest: 4,
  /** It clears its hand once the deck is down to this many cards a player. */
  closing: 2,
  /** It throws with this chance, plus so much for each... */
  zeal: 0,
  /** ...card beyond three, illegal good seen taken, card not seen to be legal, and past catch. */
  perCard: 0,
  perSeen: 0,
  perUnknown: 0,
  perCatch: 0,
  lateZeal: 0,
  /** Above 1, that chance is pushed towards always or never. */
  resolve: 1,
  /** Whether it throws its lowest controller. */
  thrifty: 0,
  /** The share of a dirty convoy's value that it offers, and how much of that it opens with. */
  pays: 0,
  opens: 0.7,
  /** Whether it pays with illegal goods in hand, and offers $1k for a clean convoy. */
  dumps: 0,
  baits: 0,
  /** A sum that it offers for any convoy, and the chance that it treats a clean one as dirty. */
  token: 0,
  bluffs: 0,
  /** So many of its first convoys are clean, to earn a good name. */
  warmUp: 0,
  /** Its price for each card, whether it names it, and whether it inspects once that is met. */
  asks: 25,
  haggles: 1,
  cheats: 0,
}

/** A player who goes by rules of thumb, and shares no code with our bots. */
export function styled(changes) {
  const style = { ...PLAIN, ...changes }
  return ({ seat, seats, random }) => {
    const players = Array.from({ length: seats }, () => ({
      seen: 0,
      legal: 2,
      caught: 0,
      armed: 2,
    }))
    let convoys = 0
    const isClosing = ({ deck }) => deck <= style.closing * seats

    function draw(view) {
      const { prompt, display } = view
      for (const wish of isClosing(view) ? ['lieutenant', 'legal'] : style.wishes) {
        const from = prompt.draw.find((source) => (display[source] ?? source) === wish)
        if (from !== undefined) return { type: 'draw', from }
      }
    }

    function load(view) {
      const { hand } = view
      if (isClosing(view)) {
        return laidOut(hand, ['illegal', ...CONTROLLERS, 'legal']).slice(0, 4)
      }
      const armed = players.reduce((sum, { armed }) => sum + armed, -players[seat].armed)
      const worry = style.fear * armed + style.shyness * Math.min(2, players[seat].seen)
      const bold = random() < style.nerve - worry && convoys >= style.warmUp
      const illegal = laidOut(hand, ['illegal']).slice(0, bold ? style.most : 0)
      const informants = laidOut(hand, CONTROLLERS).slice(0, illegal[0] ? style.informants : 0)
      return [...illegal, ...informants, ...laidOut(hand, ['legal'])].slice(0, style.longest)
    }

    function takeTurn(view) {
      const { prompt, hand, handSizes } = view
      const cards = load(view)
      const due = isClosing(view)
        ? hand.illegal > 0 || cards.length > 2
        : cards.length >= Math.min(style.batch, style.longest) && handSizes[seat] >= style.hoard
      const wanted = draw(view)
      if (cards.length > 1 && (due || (!wanted && !prompt.pass))) return { type: 'ship', cards }
      if (wanted || prompt.pass) return wanted ?? { type: 'pass' }
      if (handSizes[seat] < 8) return { type: 'draw', from: prompt.draw[0] }
      return { type: 'ship', cards: laidOut(hand, Object.keys(VALUES)).slice(0, 4) }
    }

    function atCheckpoint(view) {
      const { seen, legal, caught } = players[view.turn]
      const size = view.convoy.turned.length
      const chance =
        style.zeal +
        style.perCard * (size - 3) +
        style.perSeen * seen +
        style.perUnknown * Math.max(0, size - legal) +
        style.perCatch * caught +
        (isClosing(view) ? style.lateZeal : 0)
      const controller = view.prompt.controllers.at(style.thrifty > 0.5 ? 0 : -1)
      const throws = controller && random() < 0.5 + style.resolve * (chance - 0.5)
      return throws ? { type: 'throw', controller } : { type: 'wave' }
    }

    function offer({ convoy, hand, warehouse }) {
      const { price } = convoy.stop
      const share = style.pays * (price === null ? style.opens : 1)
      const bait = Number(style.baits > 0 && random() < style.baits)
      const guilty =
        convoy.cards.includes('illegal') || (style.bluffs > 0 && random() < style.bluffs)
      let budget = style.token || (guilty ? share * valueOf(convoy.cards) : bait)
      budget = Math.min(budget, price ?? budget)
      const spend = (cards) =>
        cards.filter((card) => VALUES[card] <= budget && (budget -= VALUES[card]) >= 0)
      const dumped = style.dumps > 0.5 ? spend(laidOut(hand, ['illegal'])) : []
      const stored = spend(
        laidOut(warehouse, ['inspector', 'captain', 'illegal', 'lieutenant', 'legal']),
      )
      const held = style.dumps > 0.5 ? [...dumped, ...spend(laidOut(hand, ['legal']))] : []
      if (held.length + stored.length === 0) return { type: 'offerNothing' }
      return { type: 'offer', hand: held, warehouse: stored }
    }

    function answer({ prompt, convoy }) {
      const { offer, price: named } = convoy.stop
      const price = Math.min(99, Math.ceil(style.asks * convoy.turned.length))
      if (offer && valueOf([...offer.hand, ...offer.warehouse]) >= price) {
        return { type: named && style.cheats > 0.5 ? 'inspect' : 'accept' }
      }
      return prompt.price && style.haggles > 0.5
        ? { type: 'namePrice', price }
        : { type: 'inspect' }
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
        const { type, card, controller } = event
        const player = players[event.shipper ?? event.seat]
        if (type === 'took' && card === 'illegal') player.seen++
        if (type === 'took' && card === 'legal') player.legal++
        if (type === 'shipped' && event.shipper === seat) convoys++
        if (type === 'drewBlind') player.legal += 0.5
        if (type === 'seized' || type === 'bribed') {
          player.caught++
          player.seen = 0
        }
        if (type === 'cleared' && !event.informant) player.caught--
        if (type === 'wavedThrough') player.seen /= 2
        if (event.size && type !== 'shipped')
          player.legal = Math.max(0, player.legal - event.size + 1)
        if (event.turned && controller !== 'lieutenant') {
          players[event.officer].armed--
          if (type === 'cleared') player.armed++
        }
      },
      decide: (view) => moves[view.prompt.kind](view),
    }
  }
}
