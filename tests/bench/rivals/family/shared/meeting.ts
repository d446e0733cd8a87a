import { totalValue, valueOf } from '#engine/games/family/cards'
import { recipientOf } from '#engine/games/family/split'
import { tallyOf, voteWeight } from '#engine/games/family/vote'
import { best, racketWorth } from './ledger'
import { chanceToPass, Succession } from './succession'

/** A Chairman keeps back the best card more often than not. */
const KEPT_CARD = 7
/** The part of a dollar in hand that ends up laundered. */
const CASH_WORTH = 0.8

const bitsOf = (seats) => seats.reduce((bits, seat) => bits | (1 << seat), 0)

/** The best Split for itself, among those that name whoever was promised a share. */
export function proposal(view, ledger, stance) {
  const { seat, prompt, meeting, deals } = view
  const cards = prompt.cards.toSorted((a, b) => valueOf(b) - valueOf(a))
  const worths = cards.map((card) => racketWorth(view, valueOf(card)))
  const owed =
    stance.keepsItsWord && deals.find((deal) => deal.promiser === seat && deal.promise === 'name')
  const { gifts } = new Succession(view, ledger, worths, stance).solve(
    seat,
    bitsOf(meeting.chaired),
    owed && ((gifts) => gifts.includes(owed.payer)),
  )
  // With three to serve, its own card is the one that it keeps.
  const named = [...new Set(gifts)].filter((one, _, all) => all.length < 3 || one !== seat)
  const shares = named.map((one) => ({
    seat: one,
    cards: cards.filter((_, i) => gifts[i] === one),
  }))
  return { type: 'propose', shares }
}

/** Opponents first and the Chairman last, so that its side pays no more than it must. */
export function votingOrder({ seat, prompt, meeting }) {
  const lateness = (voter) =>
    voter === seat ? 2 : +meeting.split.shares.some((share) => share.seat === voter)
  return { type: 'callVote', order: prompt.voters.toSorted((a, b) => lateness(a) - lateness(b)) }
}

/** The Split on the table: what each seat gains if it passes, and if it fails. */
function stakes(view, ledger, stance) {
  const { chairman, meeting } = view
  const { split } = meeting
  const lots = (meeting.drawn ?? split.shares.flatMap(({ cards }) => cards)).map((card) => {
    return { value: valueOf(card), to: recipientOf(split, card) ?? chairman }
  })
  if (lots.length < meeting.size) lots.push({ value: KEPT_CARD, to: chairman })
  lots.sort((a, b) => b.value - a.value)
  const worths = lots.map(({ value }) => racketWorth(view, value))
  const model = new Succession(view, ledger, worths, stance)
  const chaired = bitsOf(meeting.chaired)
  const passed = model.ending(
    chairman,
    lots.map(({ to }) => to),
  )
  return { model, chaired, passed, failed: model.failure(chairman, chaired, passed) }
}

function sidePromised({ deals }, seat) {
  const deal = deals.find(
    ({ promiser, promise }) => promiser === seat && promise.startsWith('vote'),
  )
  return deal && (deal.promise === 'voteFor' ? 'for' : 'against')
}

/** The lead without the viewer's vote, and the heaviest rival who could take the chair. */
function forecast(view, { model, passed, failed }) {
  const { order, votes, chaired } = view.meeting
  const tally = tallyOf(votes)
  const pulls = order.slice(votes.length + 1).map((seat) => {
    const side = !view.records[seat].broken && sidePromised(view, seat)
    const pull = side
      ? (side === 'for' ? 1 : -1) * model.weights[seat]
      : model.pull(seat, view.chairman, passed, failed)
    return { seat, pull }
  })
  const claims = [
    ...votes
      .filter(({ side }) => side === 'against')
      .map(({ seat, weight }) => ({ seat, weight: weight.total })),
    ...pulls
      .filter(({ pull }) => pull < 0)
      .map(({ seat }) => ({ seat, weight: model.weights[seat] })),
  ].filter(({ seat }) => !chaired.includes(seat))
  return {
    lead: pulls.reduce((sum, { pull }) => sum + pull, tally.for - tally.against),
    doubt: pulls.length > 0 ? model.stance.doubt * Math.sqrt(pulls.length / 3) : 0.01,
    claimant: claims.length > 0 ? best(claims, ({ weight }) => weight) : undefined,
  }
}

/** Tries both sides, with and without Officials, and each sum. A light vote puts off its turn in the chair. */
export function ballot(view, ledger, stance) {
  const { seat, chairman, prompt, meeting } = view
  const table = stakes(view, ledger, stance)
  const { model, chaired, passed } = table
  const { lead, doubt, claimant } = forecast(view, table)
  const [ifPassed, ifRivalChairs, ifItChairs] = [
    passed,
    claimant
      ? model.solve(claimant.seat, chaired | (1 << claimant.seat)).outcome
      : model.ending(chairman),
    meeting.chaired.includes(seat) ? undefined : model.solve(seat, chaired | (1 << seat)).outcome,
  ].map((outcome) => outcome && model.worthTo(seat, outcome))
  const bare = voteWeight(view, seat).total
  const nerve = seat === meeting.order.at(-1) ? 1 : stance.nerve
  const reluctance = seat === chairman ? 0 : stance.defiance * model.pot
  const promised = stance.keepsItsWord && sidePromised(view, seat)

  let chosen = { worth: -Infinity }
  for (const side of promised ? [promised] : ['for', 'against']) {
    for (const officials of [prompt.officials, []]) {
      const most = officials === prompt.officials ? prompt.spend.max : 0
      for (let spend = 0; spend <= most; spend++) {
        const weight = bare + totalValue(officials) + spend
        const chance = chanceToPass(lead + (side === 'for' ? weight : -weight), doubt)
        const succeeds = side === 'against' && weight > (claimant?.weight ?? -1)
        const ifFailed = (succeeds ? ifItChairs : undefined) ?? ifRivalChairs
        const worth =
          chance * (ifPassed - reluctance) + (1 - chance) * ifFailed - (CASH_WORTH * spend) / nerve
        if (worth > chosen.worth) chosen = { worth, move: { type: 'vote', side, officials, spend } }
      }
    }
  }
  return chosen.move
}
