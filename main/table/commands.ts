import type { GuestMessage, GuestSays } from '#engine/protocol/guest-messages'
import type { Guest } from './guests'
import { answerRequest, askSeat, handBack, removeSeat, removeSpectator, standIn } from './handover'
import { addBot, configure, rename, reorder, sit, stand } from './lobby'
import type { Refused } from './refusal'
import { backToLobby, start } from './start'
import type { Table } from './table'
import { say, speak } from './talk'

export type Command = Exclude<GuestMessage, { type: 'hello' | 'ping' }>

/** Does what a guest asks, or says why not and changes nothing. */
export function obey(table: Table, guest: Guest, command: Command): Refused | undefined {
  switch (command.type) {
    case 'move':
      return move(table, guest, command)
    case 'say':
      return say(table, guest, command)
    case 'phrase':
      return speak(table, guest, { phrase: command.phrase }, command.to)
    case 'askRecord':
      return sendRecord(table, guest)
  }
  const refused = rearrange(table, guest, command)
  if (!refused) table.publish()
  return refused
}

function rearrange(table: Table, guest: Guest, command: Command): Refused | undefined {
  switch (command.type) {
    case 'rename':
      return rename(table, guest, command)
    case 'sit':
      return sit(table, guest, command)
    case 'stand':
      return stand(table, guest)
    case 'ready':
      return ready(table, guest, command.talk)
    case 'askSeat':
      return askSeat(table, guest, command)
    case 'withdrawRequest':
      return table.requests.delete(guest) ? undefined : 'noSuchRequest'
    case 'answerRequest':
      return answerRequest(table, guest, command)
    case 'standIn':
      return standIn(table, guest, command)
    case 'handBack':
      return handBack(table, guest, command.seat)
  }
  if (!table.isRunBy(guest)) return 'notOwner'
  switch (command.type) {
    case 'configure':
      return configure(table, command)
    case 'addBot':
      return addBot(table, command)
    case 'reorder':
      return reorder(table, command)
    case 'removeSeat':
      return removeSeat(table, guest, command.seat)
    case 'removeSpectator':
      return removeSpectator(table, guest, command.guest)
    case 'start':
      return start(table)
    case 'backToLobby':
      return backToLobby(table)
  }
}

function move(table: Table, guest: Guest, sent: GuestSays<'move'>): Refused | undefined {
  const seat = table.seatOf(guest)
  if (seat === null) return 'notSeated'
  if (table.play?.history.header.id !== sent.match) return 'promptClosed'
  if (table.holders[seat]?.bot) return 'botHasSeat'
  return table.play.move(seat, sent, guest)
}

function ready(table: Table, guest: Guest, id: number): Refused | undefined {
  const seat = table.seatOf(guest)
  if (seat === null) return 'notSeated'
  // A tap that comes just after the talk has closed has had its wish, so it is not refused.
  if (table.play?.talk?.id === id) table.play.talk.ready.add(seat)
}

function sendRecord(table: Table, guest: Guest): Refused | undefined {
  const record = table.play?.history.record
  if (!record) return 'wrongStage'
  guest.line?.send({ type: 'record', record })
}
