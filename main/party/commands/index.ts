import type { GuestMessage } from '#engine/protocol/guest-messages'
import type { Refused } from '../../table/refusal'
import type { Table } from '../../table/state'
import type { Draft } from '../draft'
import type { Party } from '../party'
import type { Session } from '../presence'
import { runs } from '../rights'
import { personWithToken, type PartyState, type Person } from '../state'
import { say, speak } from './chat'
import { addBot, backToLobby, configure, reorder, start, startAll } from './lobby'
import { lend, removeSeat, removeSpectator, rename, sit, stand, vote, watch } from './people'
import { guess, intro, move, moveFor, nudge, ready, sendRecord, skipped } from './play'
import {
  answerRequest,
  askReturn,
  askSeat,
  handBack,
  standIn,
  takeBack,
  withdrawRequest,
} from './requests'
import { askReview } from './review'
import {
  addTable,
  continueEvening,
  dealTables,
  endEvening,
  movePerson,
  newEvening,
  removeTable,
} from './tables'

export type Command = Exclude<GuestMessage, { type: 'hello' | 'ping' }>

/** All that someone who is kept out by the lock may send. */
const FROM_OUTSIDE: Command['type'][] = [
  'sit',
  'askSeat',
  'askReturn',
  'takeBack',
  'withdrawRequest',
]
/** What would let someone who was removed go on disturbing the party. */
const NOT_IF_REMOVED: Command['type'][] = ['say', 'phrase', 'nudge', 'rename', 'guess', 'intro']

/** These leave the party's own state as it is, and so need no copy of it. */
const PLAY = [
  'move',
  'ready',
  'skipped',
  'guess',
  'intro',
  'say',
  'phrase',
  'askRecord',
  'askReview',
  'nudge',
  'moveFor',
] as const

type PlayCommand = Extract<Command, { type: (typeof PLAY)[number] }>

export function isPlay(command: Command): command is PlayCommand {
  return PLAY.some((type) => type === command.type)
}

/** Who sent a command, and the table that it is about. */
interface Sender {
  who: Person
  table: Table
}

function resolve(state: PartyState, { tokenHash }: Session, command: Command): Sender | undefined {
  const who = personWithToken(state, tokenHash)
  const table = who && state.tables[('table' in command ? command.table : undefined) ?? who.table]
  return table && { who, table }
}

/** Does what a guest asks, or says why not and changes nothing. */
export function handleCommand(
  party: Party,
  session: Session,
  command: Command,
): Refused | undefined {
  const found = resolve(party.state, session, command)
  if (!found) return 'noSuchTable'
  const { who } = found
  if (who.access === 'outside' && !FROM_OUTSIDE.includes(command.type)) return 'locked'
  if (who.access === 'removed' && NOT_IF_REMOVED.includes(command.type)) return 'needsApproval'

  if (isPlay(command)) return inPlay(party, session, found, command)
  return party.commit((draft) => {
    const copy = resolve(draft.state, session, command)
    return copy ? asGuest(draft, copy.who, copy.table, command) : 'noSuchTable'
  })
}

function inPlay(
  party: Party,
  session: Session,
  { who, table }: Sender,
  command: PlayCommand,
): Refused | undefined {
  switch (command.type) {
    case 'move':
      return move(party, session, who, command)
    case 'ready':
      return ready(party, who, command.talk)
    case 'guess':
      return guess(party, who, command)
    case 'skipped':
      return skipped(party, who)
    case 'intro':
      return intro(party, who, table, command)
    case 'say':
      return say(party, who, command)
    case 'phrase':
      return speak(party, who, { phrase: command.phrase }, command.to)
    case 'askRecord':
      return sendRecord(party, session, who)
    case 'askReview':
      return askReview(party, session, who, table, command)
    case 'nudge':
      return nudge(party, who, table, command.seat)
    case 'moveFor':
      return runs(party, who) ? moveFor(party, table, command.seat) : 'notOwner'
  }
}

function asGuest(draft: Draft, who: Person, table: Table, command: Command): Refused | undefined {
  switch (command.type) {
    case 'rename':
      return rename(draft, who, command)
    case 'sit':
      return sit(draft, who, table, command)
    case 'stand':
      return stand(draft, who)
    case 'watch':
      return watch(draft, who, table, command.touring)
    case 'askSeat':
      return askSeat(draft, who, command)
    case 'askReturn':
      return askReturn(draft, who, command.person)
    case 'takeBack':
      return takeBack(draft, who)
    case 'withdrawRequest':
      return withdrawRequest(draft, who)
    case 'answerRequest':
      return answerRequest(draft, who, command)
    case 'standIn':
      return standIn(draft, who, table, command)
    case 'handBack':
      return handBack(draft, who, table, command.seat)
    case 'vote':
      return vote(draft, who, command.person)
  }
  return runs(draft, who) ? asRunner(draft, who, table, command) : 'notOwner'
}

function asRunner(draft: Draft, who: Person, table: Table, command: Command): Refused | undefined {
  switch (command.type) {
    case 'configure':
      return configure(draft, table, command)
    case 'addBot':
      return addBot(draft, table, command)
    case 'reorder':
      return reorder(table, command)
    case 'removeSeat':
      return removeSeat(draft, who, table, command.seat)
    case 'removeSpectator':
      return removeSpectator(draft, who, command.guest)
    case 'start':
      return start(draft, table)
    case 'startAll':
      return startAll(draft)
    case 'backToLobby':
      return backToLobby(draft, table)
    case 'addTable':
      return addTable(draft, command.game)
    case 'removeTable':
      return removeTable(draft, table)
    case 'movePerson':
      return movePerson(draft, command.person, table)
    case 'dealTables':
      return dealTables(draft, command)
    case 'lend':
      return lend(draft, who, command.person)
    case 'endEvening':
      return endEvening(draft)
    case 'continueEvening':
      return continueEvening(draft)
    case 'newEvening':
      return newEvening(draft)
  }
}
