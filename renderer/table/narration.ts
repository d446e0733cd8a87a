import { useI18n } from 'vue-i18n'
import type { Seat, Typed } from '#engine/core/game'
import type { GameScreens, Words } from './contract'
import { useSecretsStore } from './secrets/store'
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
  /** Whether there are secrets left to keep. */
  concealing: () => boolean = () => false,
): Narrator {
  const { t } = useI18n()
  const handovers = stableComputed(() => handoversIn(log()))

  const secrets = useSecretsStore()

  function describe(event: Typed): Words | undefined {
    const told = secrets.covered && concealing() ? screens.conceal(event) : event
    return told && screens.describe(told, viewer())
  }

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
    speaksOf: (entry) => isNote(entry) || describe(entry) !== undefined,
    tell(entry) {
      if (isNote(entry)) return [{ text: noteText(entry, t) }]
      const words = describe(entry)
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
