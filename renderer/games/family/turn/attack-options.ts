import type { Seat } from '#engine/core/game'
import { bossOf, type Place } from '#engine/games/family/board'
import type { PromptOf, View } from '#engine/games/family/schemas'

export interface Blow {
  key: string
  rival: Seat
  area: Place
  /** Null for a liquidation. */
  attack: PromptOf<'turn'>['attacks'][number] | null
}

/** Every attack and liquidation that a turn offers. */
export function attackOptions({ pieces }: View, prompt: PromptOf<'turn'>): Blow[] {
  return [
    ...prompt.attacks.map((attack) => ({ rival: attack.rival, area: attack.area, attack })),
    ...prompt.liquidate.map((rival) => {
      return { rival, area: bossOf(pieces, rival).place ?? 'committee', attack: null }
    }),
  ].map((blow) => ({ ...blow, key: `${blow.attack ? blow.area : 'liquidate'}-${blow.rival}` }))
}
