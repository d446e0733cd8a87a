import { inject, provide, type InjectionKey, type Ref } from 'vue'
import type { Event, Move, View } from '#engine/games/family/schemas'
import { useWording } from '#renderer/table/wording'
import type { Blank, BoardProps, Words } from '#renderer/table/contract'
import { words } from './words'

export type Board = BoardProps<View, Event>

/** What every part of the board draws from, and where it hands in a confirmed move. */
export interface BoardContext {
  board: Board
  /** Where the confirm bar goes, so that it stays in sight while its panel scrolls. */
  dock: Readonly<Ref<HTMLElement | null>>
  play(move: Move): void
  /** Skips the scenes that are playing. */
  skip?(): void
}

export type Say = (what: string | Words, blanks?: Record<string, Blank>) => string

const BOARD: InjectionKey<BoardContext> = Symbol('board')

export function provideBoard(context: BoardContext): void {
  provide(BOARD, context)
}

export function useBoard(): BoardContext {
  return inject(BOARD) as BoardContext
}

/** Away from the board, give it the players, unless the words name none. */
export function useSay(players?: () => Board['players']): Say {
  const context = inject(BOARD, null)
  const { say } = useWording('family', players ?? (() => context?.board.players ?? []))
  return (what, blanks) => say(typeof what === 'string' ? words(what, blanks) : what)
}
