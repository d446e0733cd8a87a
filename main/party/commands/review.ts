import type { GuestSays } from '#engine/protocol/guest-messages'
import { reviewRequest } from '../../review/review-request'
import type { Refused } from '../../table/refusal'
import type { Table } from '../../table/state'
import type { Party } from '../party'
import type { Session } from '../presence'
import { personWithToken, type Person } from '../state'

/** A phone whose link drops for less than this keeps its place and its progress. */
const GRACE_MS = 30_000

/** Has the seat in which a person finished the game reviewed. Nobody else hears of it. */
export function askReview(
  party: Party,
  session: Session,
  who: Person,
  { number, stage }: Table,
  sent: GuestSays<'askReview'>,
): Refused | undefined {
  const match = party.matches.get(number)
  if (stage.name !== 'finished' || match?.id !== sent.match) return 'wrongStage'
  const seat = stage.finishers.indexOf(who.id)
  if (seat < 0) return 'notSeated'
  const request = reviewRequest(match.history, seat)
  if (!request) return 'wrongStage'
  const { presence, services } = party
  services.reviews.ask(request, {
    identity: session.tokenHash,
    isWaiting() {
      const table = personWithToken(party.state, session.tokenHash)?.table
      const isAtTable = table === number && party.matches.get(number) === match
      return isAtTable && !party.isClosed && presence.awayMs(session) < GRACE_MS
    },
    tell(review) {
      if (presence.sessionOf(session) !== session) return
      session.connection.send({ type: 'review', match: match.id, seat, review })
    },
  })
}
