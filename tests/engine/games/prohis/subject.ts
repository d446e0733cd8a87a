import { between, pick, inventSeed, sample } from '#engine/core/random'
import { prohis } from '#engine/games/prohis/index'

const KINDS = ['legal', 'illegal', 'lieutenant', 'captain', 'inspector']
const RANKS = KINDS.slice(2)

const spread = (pile) => KINDS.flatMap((kind) => Array(pile[kind]).fill(kind))
const count = (cards) =>
  Object.fromEntries(KINDS.map((kind) => [kind, cards.filter((card) => card === kind).length]))
const within = (cards, pile) => KINDS.every((kind) => count(cards)[kind] <= pile[kind])
const inRange = (number, range) => range !== null && number >= range.min && number <= range.max
const anyCards = (random, length) => Array.from({ length }, () => pick(random, KINDS))

function census({ deck, display, players, phase }) {
  const held = players.flatMap(({ hand, warehouse }) => [...spread(hand), ...spread(warehouse)])
  return count([...deck, ...display, ...held, ...(phase.convoy ?? []), phase.controller])
}

function box(seats) {
  const [legal, illegal, lieutenant] = seats >= 5 ? [58, 30, 8] : [40, 20, 6]
  return { legal, illegal, lieutenant, captain: seats, inspector: seats }
}

function anyMove(random, { hand, warehouse }) {
  const some = (pile, most) =>
    random() < 0.7
      ? sample(random, spread(pile), between(random, 0, most))
      : anyCards(random, between(random, 0, most))
  return pick(random, [
    { type: 'draw', from: pick(random, ['deck', 0, 1, 2, 3, 4]) },
    { type: 'ship', cards: some(hand, 5) },
    { type: 'throw', controller: pick(random, RANKS) },
    { type: 'offer', hand: some(hand, 2), warehouse: some(warehouse, 2) },
    { type: 'namePrice', price: pick(random, [-1, 0, 1, 7, 99, 100]) },
    { type: 'turnOver', index: between(random, 0, 4) },
    ...['stopDrawing', 'pass', 'wave', 'offerNothing', 'accept', 'inspect'].map((type) => ({
      type,
    })),
  ])
}

function offers({ prompt, hand, warehouse }, move) {
  switch (`${prompt?.kind} ${move.type}`) {
    case 'turn draw':
    case 'secondDraw draw':
      return prompt.draw.includes(move.from)
    case 'turn ship':
      return inRange(move.cards.length, prompt.ship) && within(move.cards, hand)
    case 'turn pass':
      return prompt.pass
    case 'checkpoint throw':
      return prompt.controllers.includes(move.controller)
    case 'offer offer':
      return (
        move.hand.length + move.warehouse.length > 0 &&
        within(move.hand, hand) &&
        within(move.warehouse, warehouse)
      )
    case 'answer accept':
      return prompt.accept
    case 'answer namePrice':
      return inRange(move.price, prompt.price)
    case 'inspection turnOver':
      return prompt.faceDown.includes(move.index)
    case 'secondDraw stopDrawing':
    case 'checkpoint wave':
    case 'offer offerNothing':
    case 'answer inspect':
      return true
    default:
      return false
  }
}

function disguise(state, viewer, random, next) {
  const { phase, turn: shipper } = state
  const { seat, move } = next ?? {}
  const chooses = move?.type === 'throw' || move?.type === 'wave'
  const showsChoices = chooses && phase.choices.every((made, other) => made || other === seat)
  const hide = (pile, spared) =>
    count([...spared, ...anyCards(random, spread(pile).length - spared.length)])

  // A lot is drawn in full view. Otherwise the stream is a secret like any other.
  if (!showsChoices) state.stream = { seed: inventSeed(random), drawn: between(random, 0, 999) }

  const showsTop = move?.type === 'draw' && (move.from !== 'deck' || seat === viewer)
  state.deck = state.deck.map((card, index) =>
    showsTop && index === state.deck.length - 1 ? card : pick(random, KINDS),
  )

  const bribe = move?.type === 'offer' ? move : phase.offer
  state.players.forEach((player, owner) => {
    if (owner === viewer) return
    const offered = owner === shipper && bribe ? bribe : { hand: [], warehouse: [] }
    const choice = owner === seat ? move.controller : phase.choices?.[owner]
    const thrown = showsChoices && RANKS.includes(choice) ? [choice] : []
    player.hand = hide(player.hand, [...offered.hand, ...thrown])
    player.warehouse = hide(player.warehouse, offered.warehouse)
  })

  const anyChoice = (owner) =>
    pick(random, ['wave', ...RANKS.filter((rank) => state.players[owner].hand[rank] > 0)])
  if (phase.choices && !showsChoices) {
    phase.choices = phase.choices.map((made, owner) =>
      made && owner !== viewer && owner !== shipper ? anyChoice(owner) : made,
    )
  }

  if (phase.convoy) {
    const turns = move?.type === 'turnOver' ? move.index : -1
    const faceDown = [...phase.convoy.keys()].filter((i) => !phase.faceUp?.[i] && i !== turns)
    const knowsCargo = viewer === shipper || (viewer === seat && phase.convoy[turns] === 'illegal')
    const cargo = faceDown.map((index) => phase.convoy[index])
    const others = knowsCargo ? sample(random, cargo) : anyCards(random, cargo.length)
    faceDown.forEach((index, nth) => (phase.convoy[index] = others[nth]))
  }

  if (!next || seat === viewer) return move
  if (move.type === 'ship') {
    return { ...move, cards: sample(random, spread(state.players[seat].hand), move.cards.length) }
  }
  if (chooses && !showsChoices) {
    const choice = anyChoice(seat)
    return choice === 'wave' ? { type: 'wave' } : { type: 'throw', controller: choice }
  }
  return move
}

export const subject = { game: prohis, games: 6, census, box, anyMove, offers, disguise }
