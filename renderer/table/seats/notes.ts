import type { Seat, Typed } from '#engine/core/game'
import type { Note } from '#engine/protocol/host-messages'
import { isolated } from '../wording'

type Translate = (key: string, blanks: Record<string, string>) => string

export function isNote(entry: Typed): entry is Note {
  return entry.type === 'note'
}

function whatHappened(note: Note, t: Translate): string {
  const was = 'was' in note ? isolated(note.was) : ''
  const name = 'name' in note ? isolated(note.name) : ''
  if (note.note === 'tookSeat' && note.device !== undefined) {
    return t('table.notes.movedToDevice', { was, name, device: isolated(note.device) })
  }
  if (note.note === 'tookSeat' && was === name) return t('table.notes.newDevice', { name })
  return t(`table.notes.${note.note}`, { was, name })
}

/** What the table wrote in the log, and who approved it. */
export function noteText(note: Note, t: Translate): string {
  const happened = whatHappened(note, t)
  if (!('by' in note) || note.by === undefined) return happened
  const approval =
    note.by === null
      ? t('table.notes.hostApproved', {})
      : t('table.notes.approved', { by: isolated(note.by) })
  return `${happened} ${approval}`
}

export interface Handover {
  /** Its note's place in the log. */
  index: number
  seat: Seat
  was: string
}

/** Each time that a seat got another name, the earliest first. */
export function handoversIn(log: readonly Typed[]): Handover[] {
  return log.flatMap((entry, index) =>
    isNote(entry) && 'was' in entry && entry.was !== entry.name
      ? { index, seat: entry.seat, was: entry.was }
      : [],
  )
}
