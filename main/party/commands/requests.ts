import { at } from '#engine/core/at'
import type { GuestSays } from '#engine/protocol/guest-messages'
import { tidy } from '#engine/protocol/text'
import type { Refused } from '../../table/refusal'
import type { Table } from '../../table/state'
import {
  awaitsThird,
  claimOf,
  givesConsent,
  mayAnswer,
  thirdPlayers,
  type Claim,
} from '../approval'
import type { Draft } from '../draft'
import { decline, giveBack, grant, noteSeat } from '../handover'
import { isSameName, whyNotName } from '../names'
import { runs } from '../rights'
import { allPlayers, hasStake, isPlayer, personAt, personWithId, placeOf, tableOf } from '../state'
import type { Person, Request } from '../state'

type Wanted = Pick<Request, 'name'> & Partial<Pick<Request, 'face' | 'person' | 'seat'>>

function newRequest(asker: Person, wanted: Wanted): Request {
  return { asker: asker.id, face: null, person: null, seat: null, consent: null, ...wanted }
}

/** Files a request, in place of the asker's last. It is granted at once if they may answer it. */
export function ask(draft: Draft, asker: Person, wanted: Wanted): Refused | undefined {
  const { state, services } = draft
  if (placeOf(state, asker)) return 'alreadySeated'
  const request = newRequest(asker, { ...wanted, name: tidy(wanted.name) })
  const claim = claimOf(draft, request)
  if (!claim) return 'noSuchGuest'
  const addsPlayer = !isPlayer(state, asker) && !(claim.holder && isPlayer(state, claim.holder))
  if (addsPlayer && allPlayers(state).length >= services.limits.people) return 'partyFull'
  state.evening.requests = [
    ...state.evening.requests.filter((other) => other.asker !== asker.id),
    request,
  ]
  if (givesConsent(draft, asker, claim)) approve(draft, asker, claim)
}

function approve(draft: Draft, approver: Person, claim: Claim): void {
  const thirds = thirdPlayers(draft, claim)
  if (thirds.length === 0 || thirds.includes(approver)) grant(draft, claim, approver)
  else claim.request.consent = approver === claim.holder ? 'holder' : 'runner'
}

export function askSeat(
  draft: Draft,
  asker: Person,
  { seat, name, face }: GuestSays<'askSeat'>,
): Refused | undefined {
  const table = tableOf(draft.state, asker)
  const holder = personAt(draft.state, { table, seat })
  // Under the player's own name it is that player on a new phone, who keeps their score and rights.
  const returning = holder && isSameName(holder.name, name) && asker.night.games === 0
  if (!returning && asker.access === 'outside') return 'locked'
  if (!returning && table.stage.name === 'lobby') return 'wrongStage'
  if (!table.seats[seat]) return 'noSuchSeat'
  const wanted = returning ? { person: holder.id } : { seat: { table: table.number, seat } }
  return whyNotName(draft, name) ?? ask(draft, asker, { name, face: face ?? null, ...wanted })
}

export function askReturn(draft: Draft, asker: Person, id: number): Refused | undefined {
  const person = personWithId(draft.state, id)
  if (!person?.name || person === asker || !hasStake(draft.state, person)) return 'noSuchGuest'
  if (asker.night.games > 0) return 'alreadySeated'
  return ask(draft, asker, { name: person.name, person: id })
}

export function takeBack(draft: Draft, who: Person): Refused | undefined {
  const { lost, movedTo } = who
  const name = (personWithId(draft.state, movedTo) ?? who).name
  if (!lost || !name) return 'noSuchSeat'
  const wanted =
    movedTo === null ? { seat: { table: lost.table, seat: lost.seat } } : { person: movedTo }
  if (lost.device === null) return ask(draft, who, { name, ...wanted })
  const claim = claimOf(draft, newRequest(who, { name, ...wanted }))
  if (!claim || (movedTo !== null && !claim.holder)) return 'noSuchSeat'
  giveBack(draft, who, claim)
}

export function withdrawRequest({ state: { evening } }: Draft, asker: Person): Refused | undefined {
  const index = evening.requests.findIndex((request) => request.asker === asker.id)
  if (index < 0) return 'noSuchRequest'
  evening.requests.splice(index, 1)
}

export function answerRequest(
  draft: Draft,
  who: Person,
  answer: GuestSays<'answerRequest'>,
): Refused | undefined {
  const request = draft.state.evening.requests.find(({ asker }) => asker === answer.guest)
  const claim = request && claimOf(draft, request)
  if (!claim) return 'noSuchRequest'
  if (!mayAnswer(draft, who, claim)) {
    if (!runs(draft, who) && who !== claim.holder) return 'notOwner'
    return awaitsThird(draft, claim) ? 'needsThird' : 'needsConsent'
  }
  if (answer.approve) approve(draft, who, claim)
  else decline(draft, answer.guest)
}

export function standIn(
  draft: Draft,
  who: Person,
  table: Table,
  { seat, level }: GuestSays<'standIn'>,
): Refused | undefined {
  const player = personAt(draft.state, { table, seat })
  if (table.stage.name === 'lobby') return 'wrongStage'
  if (!player) return 'noSuchSeat'
  if (who !== player && !runs(draft, who)) return 'notOwner'
  if (who !== player && draft.presence.has(player)) return 'needsConsent'
  const occupant = at(table.seats, seat)
  if (occupant.bot === level) return
  occupant.bot = level
  noteSeat(draft, { table, seat }, { note: 'stoodIn', by: who.name })
}

export function handBack(
  draft: Draft,
  who: Person,
  table: Table,
  seat: number,
): Refused | undefined {
  const occupant = table.seats[seat]
  if (table.stage.name === 'lobby') return 'wrongStage'
  if (!occupant?.bot || occupant.person === null) return 'noSuchSeat'
  if (who.id !== occupant.person && !runs(draft, who)) return 'notOwner'
  occupant.bot = null
  noteSeat(draft, { table, seat }, { note: 'handedBack' })
}
