import type { Level } from './bot'
import type { Persona } from './cast'

/** One of the named tables that a lone player beats in turn. They sit first, and the rivals in this order. */
export interface LadderTable {
  /** Profiles hold it, so it never changes. */
  id: string
  rivals: Partial<Record<Persona, Level>>
  /** Those that differ from the usual game. */
  options?: Record<string, unknown>
}

export function rivalsAt({ rivals }: LadderTable): { persona: Persona; level: Level }[] {
  return Object.entries(rivals).map(([persona, level]) => ({ persona: persona as Persona, level }))
}

/** The first table that has yet to be beaten. Undefined at the top. */
export function nextToBeat(
  ladder: readonly LadderTable[],
  beaten: readonly string[],
): LadderTable | undefined {
  return ladder.find(({ id }) => !beaten.includes(id))
}
