import { everySeat, type Seat } from '#engine/core/game'
import type { OwnerAnswers } from '#engine/protocol/owner-messages'
import { Problem } from '../problem'
import { ownMoves, reviewRequest } from '../review/review-request'
import type { Asker } from '../review/reviews'
import { EXTENSION } from '../saves/game-file'
import type { PartyLifecycle } from './party-lifecycle'

export function readRecord({ services }: PartyLifecycle, save: string): OwnerAnswers['readRecord'] {
  const history = services.saves.read(save)
  const { record, holders } = history
  if (!record) throw new Problem('saveUnfinished')
  const reviewable = everySeat(holders.length).filter((seat) => ownMoves(history, seat).length > 0)
  return { ...record, reviewable }
}

export function askReview(
  { services }: PartyLifecycle,
  save: string,
  seat: Seat,
  asker: Asker,
): void {
  const history = services.saves.read(save)
  if (seat >= history.holders.length)
    throw new Problem('malformed', 'There is no such seat.', 'seat')
  const request = reviewRequest(history, seat)
  if (!request) throw new Problem('saveUnfinished')
  services.reviews.ask(request, asker)
}

/**
 * A copy of an unfinished game shows every hand to whoever reads it, so the log says that one was
 * made: at once if the game is on a table, and otherwise when it is resumed.
 */
export function exportSave(
  { services, party }: PartyLifecycle,
  save: string,
): OwnerAnswers['exportSave'] {
  const [table, match] = [...(party?.matches ?? [])].find(([, { id }]) => id === save) ?? []
  const history = match?.history ?? services.saves.read(save)
  if (!history.match.result) {
    const entry = { note: 'exported' } as const
    if (table === undefined) {
      history.add(entry)
      services.saves.storeWhenPossible(history)
    } else {
      party?.commit((draft) => {
        draft.line = { table, entry }
        draft.urgent = true
        return undefined
      })
    }
  }
  const { game, startedAt, id } = history.header
  const fileName = `backroom-${game}-${startedAt.slice(0, 10)}-${id.slice(0, 4)}${EXTENSION}`
  return { fileName, text: history.text }
}

export function deleteSave({ services, savesInUse }: PartyLifecycle, save: string): void {
  if (savesInUse.includes(save)) throw new Problem('saveInUse')
  services.saves.delete(save)
}

export function deleteEvening({ services, party }: PartyLifecycle, id: string): void {
  if (party?.state.id === id) throw new Problem('saveInUse')
  services.parties.delete(id)
}
