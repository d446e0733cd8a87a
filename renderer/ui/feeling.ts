import { computed, inject, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Feeling } from '#engine/core/feelings'
import type { Seat } from '#engine/core/game'
import { SEAT_FEELINGS } from './seats'

/** How the bot in this seat feels about the viewer, if it is at a table in play and feels anything. */
export function useFeeling(
  seat: () => Seat,
): ComputedRef<{ kind: Feeling; words: string } | undefined> {
  const { t } = useI18n()
  const feelings = inject(SEAT_FEELINGS, null)
  const kind = computed(() => feelings?.value[seat()])
  return computed(() => kind.value && { kind: kind.value, words: t(`bots.feels.${kind.value}`) })
}
