import { TUNED_STYLE } from '#engine/games/family/bots/model/style'
import { HOARDING, oneTrick } from './shared/one-trick'

/**
 * Pays dearly to hold the chair, goes last, hoards, and hires the Auditor whenever he might still be
 * its own at the meeting. It sends him only in the final round, or against a large purse.
 */
export default oneTrick({
  weights: { ...HOARDING, chair: 3 * TUNED_STYLE.chair, audit: 5, auditorValue: 10 },
})
