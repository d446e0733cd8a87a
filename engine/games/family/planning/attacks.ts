import { at } from '#engine/core/at'
import type { Seat } from '#engine/core/game'
import { bossOf, type Area } from '../board'
import { rules } from '../rules'
import type { Attack, MoveOf, Piece, PromptOf, View } from '../schemas'
import type { PublicState } from '../state'
import { lossesRefusal } from '../war'
import { stateOnTurn } from './dry-run'
import { outlookOf, type Outlook } from './outlook'

export interface AttackOption {
  rival: Seat
  area: Area
  /** Null for a liquidation. */
  attack: Attack | null
}

/** Every attack and liquidation that a turn offers. */
export function attackOptions(
  { pieces }: Pick<PublicState, 'pieces'>,
  { attacks, liquidate }: PromptOf<'turn'>,
): AttackOption[] {
  const areaOfBoss = (rival: Seat): Area => bossOf(pieces, rival).place as Area
  return [
    ...attacks.map((attack) => ({ rival: attack.rival, area: attack.area, attack })),
    ...liquidate.map((rival) => ({ rival, area: areaOfBoss(rival), attack: null })),
  ]
}

export interface AttackPreview {
  /** Every piece that would leave the board, on either side, as it stands now. */
  lost: Piece[]
  /** F26: those of them that are Muscle left alone. */
  deserters: Piece[]
  outlook: Outlook
}

/** F26 to F29. Null if the rules would refuse the move. */
export function previewAttack(
  view: View,
  move: MoveOf<'attack' | 'liquidate'>,
): AttackPreview | null {
  const { state, turn } = stateOnTurn(view)
  const deserters: Piece[] = []
  const refusal = rules.play(state, turn.seat, move, (event) => {
    if (event.type === 'muscleLeft') deserters.push(at(view.pieces, event.piece))
  })
  if (refusal) return null
  return {
    lost: view.pieces.filter(({ id, place }) => place && !at(state.pieces, id).place),
    deserters,
    outlook: outlookOf(state, turn.seat, view.hand ?? []),
  }
}

/** F28: one more piece to give up. It replaces the earlier choices that it makes needless. */
export function withLoss(
  pieces: readonly Piece[],
  attack: Attack,
  losses: readonly number[],
  added: number,
): number[] {
  let chosen = [...losses, added]
  for (const earlier of losses) {
    const rest = chosen.filter((id) => id !== earlier)
    if (!lossesRefusal(pieces, attack, rest)) chosen = rest
  }
  return chosen
}
