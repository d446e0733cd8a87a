import { everySeat } from '#engine/core/game'
import { between, inventSeed, pick, sample } from '#engine/core/random'
import { areasOf, BASES, CARDS, inOrder, isOfficial, PROMISES } from './box'

/** Changes all that `viewer` may not know, but for what the next move rightly shows them. */
export function disguise(state, viewer, random, next) {
  const shows = whatShows(state, viewer, next)
  if (!shows.reshuffle) state.stream = { seed: inventSeed(random), drawn: between(random, 0, 999) }
  const { banners } = state.decks
  const turnedUp = shows.banner ? banners.splice(-1) : []
  state.decks.banners = [...sample(random, banners), ...turnedUp]
  swapCards(state, shows.cards, random)

  const anyChoice = (seat) => playable(state, seat).filter(() => random() < 0.5)
  const { stage } = state
  if (stage.choices && !shows.choices) {
    stage.choices = stage.choices.map((made, seat) =>
      made && seat !== viewer ? anyChoice(seat) : made,
    )
  }

  const move = redoOffers(state, viewer, random, next)
  const isSecret = move?.type === 'playCards' && next.seat !== viewer && !shows.choices
  return isSecret ? { ...move, cards: anyChoice(next.seat) } : move
}

function whatShows({ stage, chairman, hands, decks, discards }, viewer, next) {
  const { seat, move } = next ?? {}
  const endsRound = move?.type === 'endTurn' && stage.order.at(-1) === seat
  const endsSetUp = stage.name === 'station' && stage.stopped.length === hands.length - 1
  const choices =
    move?.type === 'playCards' && stage.choices.every((made, other) => made || other === seat)
  const bribes = move?.type === 'bribeOfficial' && seat === viewer

  const endsVote =
    stage.name === 'vote' && stage.order.at(-1) === seat && ['vote', 'abstain'].includes(move.type)
  const votes = endsVote ? [...stage.votes, { seat, side: move.side }] : []
  const mayTakeChair = votes.some((vote) => vote.seat === viewer && vote.side === 'against')
  const draws = viewer === chairman && next && (endsRound || endsSetUp)

  const cards = [
    hands[viewer],
    discards,
    (move?.shares ?? stage.split?.shares)?.map(({ cards }) => cards),
    move?.officials,
    (viewer === chairman || mayTakeChair) && stage.drawn,
    draws && decks.rackets.slice(-3),
    bribes && decks.officials.slice(-1),
    choices && [stage.choices, move.cards],
  ].flat(3)
  return { cards, choices, banner: endsRound, reshuffle: bribes && decks.officials.length === 0 }
}

const isDealing = ({ type }) =>
  ['give', 'offer', 'offerExchange', 'accept', 'decline', 'withdraw'].includes(type)

/** Hidden Rackets trade places with each other, and so do hidden Officials. */
function swapCards(state, known, random) {
  const hidden = CARDS.filter((card) => !known.includes(card))
  const rackets = hidden.filter((card) => !isOfficial(card))
  const swapped = [...sample(random, rackets), ...sample(random, hidden.filter(isOfficial))]
  const swap = (cards) => cards.map((card) => swapped[hidden.indexOf(card)] ?? card)
  const { decks, stage } = state
  decks.rackets = swap(decks.rackets)
  decks.officials = swap(decks.officials)
  state.hands = state.hands.map((hand) => inOrder(swap(hand)))
  if (stage.drawn) stage.drawn = inOrder(swap(stage.drawn))
}

function playable({ hands, pieces }, seat) {
  const areas = areasOf(pieces, seat)
  return hands[seat].filter(
    (card) => isOfficial(card) || BASES[card.replace(/\d+/, '')].some((at) => areas.includes(at)),
  )
}

/** Invents the offers between other players, and how many they have made. */
function redoOffers(state, viewer, random, next) {
  const { seat, move } = next ?? {}
  if (state.stage.name === 'station') return move
  const others = everySeat(state.cash.length).filter((other) => other !== viewer)
  const accepted = state.offers.find(({ from, to }) => from === move?.from && to === seat)
  state.offers = state.offers.filter(({ from, to }) => from === viewer || to === viewer)

  function plant(from, to, terms) {
    const [payer, promiser] = sample(random, [from, to])
    const invented = {
      payer,
      promiser,
      sum: between(random, 1, 9),
      promise: pick(random, PROMISES),
    }
    const offer = { ...invented, ...terms, from, to, id: state.offersBetween[from][to] }
    state.offers = state.offers.filter((old) => ![from, to].every((one) => isParty(old, one)))
    state.offers.splice(between(random, 0, state.offers.length), 0, offer)
    return offer.id
  }

  for (const from of others) {
    state.giftsAndOffers[from] = between(random, 0, 11)
    for (const to of others.filter((other) => other > from)) {
      state.offersBetween[from][to] = state.offersBetween[to][from] = between(random, 1, 99)
      if (random() < 0.3) plant(...sample(random, [from, to]))
    }
  }

  if (!move || !isDealing(move) || move.type === 'give') return move
  const partner = move.from ?? move.to ?? (move.payer === seat ? move.promiser : move.payer)
  if (viewer === seat || viewer === partner) return move
  if (move.type === 'accept') return { ...move, offer: plant(partner, seat, accepted) }
  // To an outsider, one private move is as good as another.
  if (move.type === 'offer' && random() < 0.5) return { ...move, sum: between(random, 1, move.sum) }
  return random() < 0.5
    ? { type: 'decline', from: partner, offer: plant(partner, seat) }
    : { type: 'withdraw', to: partner, offer: plant(seat, partner) }
}

const isParty = ({ from, to }, seat) => from === seat || to === seat
