import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { shuffle } from '#engine/core/stream'
import { seatsIn } from './board'
import { allAmong, isOfficial, sorted, withCards, type Card } from './cards'
import { beginIncome } from './income-phase'
import { judge, voidVotePromises } from './promises'
import type { MoveOf, Share, Split, Vote } from './schemas'
import { copyOfSplit, isSameSplit, MOST_FLOATS, recipientOf, splitRefusal } from './split'
import { ask, isRival, payTreasury, within } from './state'
import type { Refusal, MeetingStage, State, Tell } from './state'
import { copyOfVote, passes, successor, tallyOf, voteWeight } from './vote'

const DRAWN = 3
const FEWEST_TO_SPLIT = 2

/** F5, F11 */
export function openMeeting(state: State, tell: Tell): void {
  const { rackets } = state.decks
  if (rackets.length >= FEWEST_TO_SPLIT) {
    return takeTheChair(state, state.chairman, sorted(rackets.splice(-DRAWN)), [], tell)
  }
  tell({ type: 'noSplit' })
  closeVoting(state, [state.chairman], tell)
}

function withoutSplit(name: 'propose' | 'audit', drawn: Card[], chaired: Seat[]): MeetingStage {
  return { name, drawn, chaired, split: null, floats: 0, floated: false, order: null, votes: [] }
}

function takeTheChair(state: State, seat: Seat, drawn: Card[], before: Seat[], tell: Tell): void {
  state.chairman = seat
  const size = drawn.length
  const from = before.at(-1) ?? null
  tell(
    { type: 'drew', seat, size, from, cards: [...drawn] },
    { only: [seat], others: { type: 'drew', seat, size, from, cards: null } },
  )
  ask(state, withoutSplit('propose', drawn, [...before, seat]))
}

function splitOf({ drawn }: MeetingStage, shares: Share[]): Split {
  const shared = shares.reduce((count, { cards }) => count + cards.length, 0)
  return copyOfSplit({ shares, kept: shared < drawn.length })
}

/** F6: shown as a proposal would be, but the Chairman is still to propose. */
export function float(
  state: State,
  meeting: MeetingStage,
  shares: Share[],
  tell: Tell,
): Refusal | undefined {
  if (meeting.floats >= MOST_FLOATS) return 'tooManyFloats'
  const refusal = splitRefusal(meeting.drawn, shares, state.cash.length)
  if (refusal) return refusal
  meeting.split = splitOf(meeting, shares)
  meeting.floats++
  meeting.floated = true
  tell({ type: 'floated', chairman: state.chairman, split: copyOfSplit(meeting.split) })
}

/** F6 */
export function propose(
  state: State,
  meeting: MeetingStage,
  move: MoveOf<'propose'>,
  tell: Tell,
): Refusal | undefined {
  const refusal = splitRefusal(meeting.drawn, move.shares, state.cash.length)
  if (refusal) return refusal
  const split = splitOf(meeting, move.shares)
  tell({ type: 'proposed', chairman: state.chairman, split: copyOfSplit(split) })
  judge(state, state.chairman, move, tell)
  voidVotePromises(state, split, tell)
  meeting.floated = isSameSplit(split, meeting.split)
  meeting.split = split
  meeting.name = 'callVote'
  ask(state, meeting)
}

/** F7 */
export function callVote(
  state: State,
  meeting: MeetingStage,
  order: Seat[],
  tell: Tell,
): Refusal | undefined {
  const present = seatsIn(state.pieces, 'committee')
  if (order.length !== present.length || !allAmong(order, present)) return 'orderOfVoters'
  tell({ type: 'voteCalled', chairman: state.chairman, order: [...order] })
  meeting.order = [...order]
  meeting.name = 'vote'
  nextVoter(state, meeting, tell)
}

/** F8 */
export function vote(
  state: State,
  meeting: MeetingStage,
  seat: Seat,
  move: MoveOf<'vote' | 'abstain'>,
  tell: Tell,
): Refusal | undefined {
  let cast: Vote = { seat, side: 'abstain', weight: null }
  if (move.type === 'vote') {
    const { side, officials, spend } = move
    if (!officials.every(isOfficial) || !allAmong(officials, at(state.hands, seat)))
      return 'cardsNotHeld'
    if (!within(spend, { min: 0, max: at(state.cash, seat) })) return 'sumOutOfRange'
    payTreasury(state, seat, spend)
    const context = { pieces: state.pieces, chairman: state.chairman, meeting }
    cast = { seat, side, weight: voteWeight(context, seat, officials, spend) }
  }
  meeting.votes = [...meeting.votes, cast]
  tell({ type: 'voted', vote: copyOfVote(cast), tally: tallyOf(meeting.votes) })
  judge(state, seat, move, tell)
  nextVoter(state, meeting, tell)
}

function nextVoter(state: State, meeting: MeetingStage, tell: Tell): void {
  const { order, votes, split } = meeting
  if (order?.length !== votes.length || !split) ask(state, meeting)
  else if (passes(tallyOf(votes))) handOut(state, meeting, split, tell)
  else fail(state, meeting, tell)
}

/** F9 */
function handOut(state: State, meeting: MeetingStage, split: Split, tell: Tell): void {
  const { chairman, hands } = state
  for (const { seat, cards } of split.shares) hands[seat] = withCards(at(hands, seat), cards)
  const keptCard = meeting.drawn.find((card) => recipientOf(split, card) === undefined) ?? null
  if (keptCard) hands[chairman] = withCards(at(hands, chairman), [keptCard])
  const tally = tallyOf(meeting.votes)
  const shown = copyOfSplit(split)
  tell(
    { type: 'splitPassed', chairman, split: shown, tally, keptCard },
    {
      only: [chairman],
      others: { type: 'splitPassed', chairman, split: shown, tally, keptCard: null },
    },
  )
  closeVoting(state, meeting.chaired, tell)
}

/** F10 */
function fail(state: State, meeting: MeetingStage, tell: Tell): void {
  const { drawn, chaired, votes } = meeting
  const next = successor(state, meeting)
  tell({ type: 'splitFailed', chairman: state.chairman, tally: tallyOf(votes), successor: next })
  if (next !== null) return takeTheChair(state, next, drawn, chaired, tell)
  state.decks.rackets.unshift(...shuffle(state.stream, drawn))
  closeVoting(state, chaired, tell)
}

function closeVoting(state: State, chaired: Seat[], tell: Tell): void {
  if (!state.hirelings.auditor) return beginIncome(state, tell)
  ask(state, withoutSplit('audit', [], chaired))
}

/** F12 */
export function audit(
  state: State,
  seat: Seat,
  move: MoveOf<'sendAuditor' | 'holdAuditor'>,
  tell: Tell,
): Refusal | undefined {
  if (move.type === 'sendAuditor') {
    const { victim } = move
    if (!isRival(state, seat, victim)) return 'noSuchRival'
    const sum = at(state.cash, victim)
    payTreasury(state, victim, sum)
    state.hirelings.auditor = null
    tell({ type: 'audited', seat, victim, sum })
  } else tell({ type: 'heldAuditor', seat })
  judge(state, seat, move, tell)
  beginIncome(state, tell)
}
