import { inject, provide, type InjectionKey } from 'vue'
import type { Event, Move, View } from '#engine/games/family/schemas'
import { useWording } from '#renderer/table/wording'
import type { Blank, BoardProps, Words } from '#renderer/table/contract'
import type { Scroller } from './scrolling'
import { words } from './words'

/** What every part of the board draws from, and where it hands in a confirmed move. */
export interface Table {
  board: BoardProps<View, Event>
  scroller: Scroller
  play(move: Move): void
}

export type Say = (what: string | Words, blanks?: Record<string, Blank>) => string

const TABLE: InjectionKey<Table> = Symbol('table')

export function provideTable(table: Table): void {
  provide(TABLE, table)
}

export function useTable(): Table {
  return inject(TABLE) as Table
}

/** Works away from the board too, for words that name no player. */
export function useSay(table = inject(TABLE, null)): Say {
  const { say } = useWording('family', () => table?.board.players ?? [])
  return (what, blanks) => say(typeof what === 'string' ? words(what, blanks) : what)
}
