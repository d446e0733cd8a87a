import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { diskCause } from '#engine/protocol/disk-causes'
import { LIMITS } from '#engine/protocol/limits'
import { i18n } from '../locales'
import type { Problem } from '../connection/owner-store'
import type { IconName } from '../ui/icons'

const SHOWN_MS = 7000

/** What the owner's channel has refused, in words. */
export function wordProblem({ reason, detail = '' }: Problem): string {
  const cause = reason === 'notSaved' && diskCause(detail)
  if (cause) return i18n.global.t(`refusals.disk.${cause}`)
  const megabytes = LIMITS.importBytes / 1_000_000
  const words = i18n.global.t(`refusals.desk.${reason}`, { detail, megabytes })
  return words.replace(' ()', '')
}

/** One short message at a time, over whatever is on screen. */
export const useNoticeStore = defineStore('notices', () => {
  const notice = shallowRef<{ text: string; icon: IconName } | null>(null)
  let timer: ReturnType<typeof setTimeout> | undefined

  function dismiss(): void {
    notice.value = null
  }

  function tell(text: string, icon: IconName = 'warning'): void {
    notice.value = { text, icon }
    clearTimeout(timer)
    timer = setTimeout(dismiss, SHOWN_MS)
  }

  /** Whether the host did as it was asked. If not, says why. */
  function went<Done extends { problem: null }>(
    outcome: Done | { problem: Problem },
  ): outcome is Done {
    if (outcome.problem) tell(wordProblem(outcome.problem))
    return !outcome.problem
  }

  return { notice, tell, dismiss, went }
})
