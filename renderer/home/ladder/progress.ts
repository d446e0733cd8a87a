import { computed, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { nextToBeat, type LadderTable } from '#engine/core/ladder'
import { useProfileStore } from '../../connection/profile-store'
import { loadedGames } from '../../table/load-game'

export interface LadderProgress {
  /** Empty until the game has loaded. */
  ladder: ComputedRef<readonly LadderTable[]>
  /** How many of its tables. */
  beaten: ComputedRef<number>
  next: ComputedRef<LadderTable | undefined>
  isBeaten(table: LadderTable): boolean
  nameOf(table: LadderTable): string
}

/** How far this device's player has got on a game's ladder. */
export function useLadder(game: () => string): LadderProgress {
  const { t } = useI18n()
  const profile = useProfileStore()
  const ladder = computed(() => loadedGames.get(game())?.ladder ?? [])
  const isBeaten = ({ id }: LadderTable): boolean => profile.beatenIn(game()).includes(id)
  return {
    ladder,
    beaten: computed(() => ladder.value.filter(isBeaten).length),
    next: computed(() => nextToBeat(ladder.value, profile.beatenIn(game()))),
    isBeaten,
    nameOf: ({ id }) => t(`games.${game()}.ladder.${id}.name`),
  }
}
