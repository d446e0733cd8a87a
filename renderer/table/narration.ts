import { useI18n } from 'vue-i18n'
import type { Seat, Typed } from '#engine/core/game'
import type { Note } from '#engine/protocol/host-messages'
import type { GameScreens } from './contract'
import { isolated, type Run, type Wording } from './wording'

export function isNote(entry: Typed): entry is Note {
  return entry.type === 'note'
}

export interface Narrator {
  speaksOf(entry: Typed): boolean
  /** The sentence for an entry of the log. Empty if it has none. */
  tell(entry: Typed): Run[]
}

export function useNarrator(
  screens: GameScreens,
  wording: Wording,
  viewer: () => Seat | null,
): Narrator {
  const { t } = useI18n()

  function noted(note: Note): string {
    const names = {
      was: 'was' in note ? isolated(note.was) : '',
      name: 'name' in note ? isolated(note.name) : '',
    }
    return t(`table.notes.${note.note}`, names)
  }

  return {
    speaksOf: (entry) => isNote(entry) || screens.describe(entry, viewer()) !== undefined,
    tell(entry) {
      if (isNote(entry)) return [{ text: noted(entry) }]
      const words = screens.describe(entry, viewer())
      return words ? wording.runs(words) : []
    },
  }
}

/** The places in the log of its last sentences, at most `count` of those before `end`. */
export function lastSentences(
  narrator: Narrator,
  log: readonly Typed[],
  end: number,
  count: number,
): { index: number; entry: Typed }[] {
  const found = []
  for (let index = end - 1; index >= 0 && found.length < count; index--) {
    const entry = log[index]
    if (entry && narrator.speaksOf(entry)) found.push({ index, entry })
  }
  return found.reverse()
}
