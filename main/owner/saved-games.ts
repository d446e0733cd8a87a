import type { OwnerAnswers } from '#engine/protocol/owner-messages'
import { Problem } from '../problem'
import { EXTENSION } from '../saves/game-file'
import type { TableLifecycle } from './table-lifecycle'

export function readRecord({ house }: TableLifecycle, save: string): OwnerAnswers['readRecord'] {
  const { record } = house.shelf.read(save)
  if (!record) throw new Problem('saveUnfinished')
  return record
}

/**
 * A copy of an unfinished game shows every hand to whoever reads it, so the log says that one was
 * made: at once if the game is on the table, and otherwise when it is resumed.
 */
export function exportSave(premises: TableLifecycle, save: string): OwnerAnswers['exportSave'] {
  const { shelf } = premises.house
  const play = save === premises.saveInUse ? premises.table?.play : undefined
  const history = play?.history ?? shelf.read(save)
  if (!history.match.result) {
    const entry = { note: 'exported' } as const
    if (!play) {
      history.add(entry)
      shelf.storeWhenPossible(history)
    } else play.write(entry)
  }
  const { game, startedAt, id } = history.header
  const fileName = `backroom-${game}-${startedAt.slice(0, 10)}-${id.slice(0, 4)}${EXTENSION}`
  return { fileName, text: history.text }
}

export function deleteSave(premises: TableLifecycle, save: string): void {
  if (save === premises.saveInUse) throw new Problem('saveInUse')
  premises.house.shelf.delete(save)
}
