import { useI18n } from 'vue-i18n'
import type { Seat, Typed } from '#engine/core/game'
import type { GameScreens } from './contract'
import { handoversIn, isNote, noteText } from './seats/notes'
import { stableComputed } from './stable'
import type { Run, Wording } from './wording'

export interface Narrator {
  speaksOf(entry: Typed): boolean
  /** The sentence for an entry of the log. Empty if it has none. */
  tell(entry: Typed): Run[]
}

export function useNarrator(
  screens: GameScreens,
  wording: Wording,
  viewer: () => Seat | null,
  log: () => readonly Typed[] = () => [],
): Narrator {
  const { t } = useI18n()
  const handovers = stableComputed(() => handoversIn(log()))

  /** A move stays under the name of whoever made it, though the seat has changed hands since. */
  function withNamesOfTheTime(entry: Typed, runs: Run[]): Run[] {
    if (handovers.value.length === 0) return runs
    const index = log().lastIndexOf(entry)
    return runs.map((run) => {
      const next = handovers.value.find((one) => one.seat === run.seat && one.index > index)
      return next && index >= 0 ? { ...run, text: next.was } : run
    })
  }

  return {
    speaksOf: (entry) => isNote(entry) || screens.describe(entry, viewer()) !== undefined,
    tell(entry) {
      if (isNote(entry)) return [{ text: noteText(entry, t) }]
      const words = screens.describe(entry, viewer())
      return words ? withNamesOfTheTime(entry, wording.runs(words)) : []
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
