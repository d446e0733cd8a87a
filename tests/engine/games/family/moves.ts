import { everySeat } from '#engine/core/game'
import { between, pick, sample } from '#engine/core/random'
import { AREAS, areasOf, BORDERS, CARDS, isMuscle, PROMISES, STRENGTH } from './box'

const inRange = (number, range) => range !== null && number >= range.min && number <= range.max
const distinct = (items) => new Set(items).size === items.length
const among = (chosen, items) => distinct(chosen) && chosen.every((item) => items.includes(item))

/** A well-formed move, mostly of the kind that is asked for, and often just past a bound. */
export function anyMove(random, view) {
  const { seat, prompt, pieces, cash } = view
  const one = (...items) => pick(random, items)
  const anyone = () => between(random, 0, cash.length)
  const near = (range) => (range ? one(range.min - 1, range.min, range.max, range.max + 1) : 1)
  const some = (items, strangers) => {
    const chosen = sample(random, items, between(random, 0, 3))
    return random() < 0.2 ? [...chosen, pick(random, [...chosen, one(...strangers)])] : chosen
  }
  const ids = everySeat(pieces.length + 1)
  const own = pieces.filter(({ owner }) => owner === seat).map(({ id }) => id)
  const drawn = sample(random, prompt?.cards ?? CARDS, 3)
  const attack = prompt?.attacks?.length ? one(...prompt.attacks) : undefined
  const offer = view.offers.length > 0 ? one(...view.offers) : { from: 0, to: 1, id: 1 }
  const id = one(offer.id, offer.id, offer.id + 1)
  const hireling = one('liquidator', 'auditor')
  const [payer, promiser] = sample(random, [one(seat, seat, seat, anyone()), anyone()])
  const share = (cards) => ({ seat: anyone(), cards })
  const promiseOf = (maker) => one(...(view.standing?.promises[maker] ?? []), one(...PROMISES))
  const other = { shares: [share(drawn.slice(0, 1))], kept: false }
  const seen = one({}, { split: view.meeting?.split ?? other }, { split: other })

  const moves = {
    station: () => [{ type: 'station', area: one(...AREAS) }, { type: 'stopStationing' }],
    propose: () => [
      {
        type: one('propose', 'float'),
        shares: [drawn.slice(0, 1), drawn.slice(1, one(1, 2, 3))].map(share),
      },
      {
        type: one('propose', 'float'),
        shares: everySeat(one(1, 2, 3)).map(() => share(some(drawn, CARDS))),
      },
    ],
    callVote: () => [
      { type: 'callVote', order: sample(random, prompt?.voters ?? []) },
      { type: 'callVote', order: some(everySeat(cash.length), [cash.length]) },
    ],
    vote: () => [
      { type: 'abstain' },
      {
        type: 'vote',
        side: one('for', 'against'),
        officials: some(prompt?.officials ?? [], [...view.hand, ...CARDS]),
        spend: near(prompt?.spend),
      },
    ],
    audit: () => [{ type: 'sendAuditor', victim: anyone() }, { type: 'holdAuditor' }],
    playCards: () => [{ type: 'playCards', cards: some(view.hand, CARDS) }],
    chooseOrder: () => [{ type: 'chooseOrder', go: one('first', 'last') }],
    turn: () => [
      { type: 'buyLieutenants', count: near(prompt?.lieutenants) },
      { type: 'hireMuscle', piece: one(...ids.slice(-6)) },
      { type: 'hire', hireling, price: near(prompt?.[hireling]) },
      { type: 'bribeOfficial' },
      { type: 'launder', sum: near(prompt?.launder) },
      {
        type: 'assign',
        draft: some(own, ids).map((piece) => ({ piece, to: one(...AREAS, 'committee') })),
      },
      {
        type: 'attack',
        area: attack?.area ?? one(...AREAS),
        rival: one(attack?.rival ?? 0, anyone()),
        losses: some(attack?.expendable ?? [], own),
      },
      { type: 'liquidate', victim: anyone() },
      { type: 'endTurn' },
    ],
    deals: () => [
      { type: 'give', to: anyone(), sum: near({ min: 1, max: cash[seat] }) },
      {
        type: 'offer',
        payer,
        promiser,
        sum: near({ min: 1, max: cash[payer] ?? 1 }),
        promise: one(...PROMISES),
        ...seen,
      },
      {
        type: 'offerExchange',
        to: anyone(),
        promise: promiseOf(seat),
        inReturn: promiseOf(anyone()),
        ...seen,
      },
      { type: 'lastRound', agree: random() < 0.5 },
      { type: one('accept', 'decline'), from: offer.from, offer: id },
      { type: 'withdraw', to: offer.to, offer: id },
    ],
  }
  const asked = prompt?.kind ?? 'deals'
  return one(...moves[one(asked, asked, asked, 'deals', one(...Object.keys(moves)))]())
}

/** F24, step by step: every place that one placing and one move, in either order, can lead to. */
function reach(from, landings) {
  const place = (at) => [at, ...(at === 'committee' ? landings : ['committee'])]
  const move = (at) => [at, ...(BORDERS[at] ?? [])]
  return [...place(from).flatMap(move), ...move(from).flatMap(place)].filter((to) => to !== from)
}

function mayAssign({ pieces, seat, prompt, houseRules, cash }, draft) {
  const moved = draft.map(({ piece }) => pieces[piece])
  if (!prompt.assign || !distinct(moved)) return false
  if (!moved.every((piece) => piece?.owner === seat && piece.place)) return false
  const reachedBy = (landings) =>
    draft.every(({ piece, to }) => reach(pieces[piece].place, landings).includes(to))
  if (prompt.assign === 'usual' || draft.length === 0) return reachedBy(areasOf(pieces, seat))
  const led = moved.some(({ kind }) => kind === 'boss') && !moved.some(isMuscle)
  const occupied = cash.flatMap((_, rival) => areasOf(pieces, rival))
  const entries = houseRules.noShelter && occupied.length > 0 ? occupied : AREAS
  return led && entries.some((area) => reachedBy([area]))
}

function mayAttack({ pieces, prompt }, { area, rival, losses }) {
  const attack = prompt.attacks.find((one) => one.area === area && one.rival === rival)
  if (!attack || !among(losses, attack.expendable)) return false
  return losses.reduce((sum, id) => sum + STRENGTH[pieces[id].kind], 0) >= attack.owed
}

function mayPropose({ prompt, cash }, shares) {
  const shape = shares.map(({ cards }) => cards.length).join()
  const seats = shares.map(({ seat }) => seat)
  const cards = shares.flatMap(({ cards }) => cards)
  return (
    ['1,1', '1,2', '2,1'].includes(shape) &&
    among(seats, everySeat(cash.length)) &&
    among(cards, prompt.cards)
  )
}

const takers = ({ shares }) =>
  CARDS.map((card) => shares.find(({ cards }) => cards.includes(card))?.seat).join()

function mayDeal({ standing, seat, cash, offers, meeting }, move) {
  const mayPromise = (maker, promise) =>
    standing.promises[maker].includes(promise) &&
    (!promise.startsWith('vote') || !move.split || takers(move.split) === takers(meeting.split))
  const isOpen = (from, to) =>
    offers.some((offer) => offer.from === from && offer.to === to && offer.id === move.offer)
  const mayApproach = (payer, other) =>
    standing.left > 0 &&
    [payer, other].includes(seat) &&
    among([payer, other], everySeat(cash.length)) &&
    inRange(move.sum, { min: 1, max: cash[payer] })
  switch (move.type) {
    case 'give':
      return mayApproach(seat, move.to)
    case 'offer':
      return mayApproach(move.payer, move.promiser) && mayPromise(move.promiser, move.promise)
    case 'offerExchange':
      return (
        standing.left > 0 &&
        among([seat, move.to], everySeat(cash.length)) &&
        mayPromise(seat, move.promise) &&
        mayPromise(move.to, move.inReturn)
      )
    case 'lastRound':
      return standing.lastRound
    case 'accept':
      return isOpen(move.from, seat) && standing.accept.includes(move.from)
    case 'decline':
      return isOpen(move.from, seat)
    case 'withdraw':
      return isOpen(seat, move.to)
    default:
      return false
  }
}

export function offers(view, move) {
  const { prompt } = view
  switch (`${prompt?.kind} ${move.type}`) {
    case 'propose propose':
      return mayPropose(view, move.shares)
    case 'propose float':
      return prompt.floats > 0 && mayPropose(view, move.shares)
    case 'callVote callVote':
      return move.order.length === prompt.voters.length && among(move.order, prompt.voters)
    case 'vote vote':
      return among(move.officials, prompt.officials) && inRange(move.spend, prompt.spend)
    case 'audit sendAuditor':
      return prompt.victims.includes(move.victim)
    case 'playCards playCards':
      return among(move.cards, prompt.playable)
    case 'turn buyLieutenants':
      return inRange(move.count, prompt.lieutenants)
    case 'turn hireMuscle':
      return prompt.muscle.some(({ piece }) => piece === move.piece)
    case 'turn hire':
      return inRange(move.price, prompt[move.hireling])
    case 'turn bribeOfficial':
      return prompt.official
    case 'turn launder':
      return inRange(move.sum, prompt.launder)
    case 'turn assign':
      return mayAssign(view, move.draft)
    case 'turn attack':
      return mayAttack(view, move)
    case 'turn liquidate':
      return prompt.liquidate.includes(move.victim)
    case 'turn endTurn':
      return !prompt.mustLaunder
    case 'station station':
    case 'station stopStationing':
    case 'vote abstain':
    case 'audit holdAuditor':
    case 'chooseOrder chooseOrder':
      return true
    default:
      return view.standing !== null && mayDeal(view, move)
  }
}
