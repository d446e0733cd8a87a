import { provide, type Ref } from 'vue'
import { personaOf } from '#engine/core/cast'
import { feelingOf } from '#engine/core/feelings'
import type { Seat, Typed } from '#engine/core/game'
import type { Player } from '#engine/protocol/host-messages'
import { SEAT_FEELINGS } from '../ui/seats'
import type { GameScreens } from './contract'
import { stableComputed } from './stable'

interface Source {
  players: Readonly<Ref<Player[]>>
  /** Null shows no feelings. */
  viewer(): Seat | null
  /** Those that have been shown, so that a feeling tells no result early. */
  events(): readonly Typed[]
}

/** Lets each seat's badge show how its bot feels about the viewer. */
export function provideFeelings(screens: GameScreens, { players, viewer, events }: Source): void {
  const feelings = stableComputed(() => {
    const about = viewer()
    if (about === null) return []
    const remarks = events().flatMap((event) => screens.remarks?.(event) ?? [])
    return players.value.map(({ portrait }, seat) => {
      const persona = personaOf(portrait)
      return persona && feelingOf(persona, seat, about, remarks)
    })
  })
  provide(SEAT_FEELINGS, feelings)
}
