import { at } from '#engine/core/at'
import type { Bot, BotSetup } from '#engine/core/bot'
import { LEARNER } from '#engine/core/lesson'
import { AREAS, areasOf, isIn } from '../board'
import { suggestedCards } from '../income'
import type { Event, Move, PromptOf, View } from '../schemas'

const STATIONED = 2
const PRICE_OF_A_VOTE = 2

/**
 * Leaves lone Lieutenants beside the learner's, to be attacked, and never strikes back. The first
 * rival sells its vote and hires the Auditor, whom it never sends. Both accept any offer.
 */
export function lessonBot({ seat, seats }: BotSetup): Bot<View, Move, Event> {
  const isFirstRival = seat === LEARNER + 1
  let hasOffered = false

  function station({ pieces }: View): Move {
    if (areasOf(pieces, seat).length >= STATIONED) return { type: 'stopStationing' }
    const free = [...areasOf(pieces, LEARNER), ...AREAS].filter((area) => !isIn(pieces, seat, area))
    return { type: 'station', area: at(free, 0) }
  }

  function turn({ hirelings, round, cash }: View, prompt: PromptOf<'turn'>): Move {
    const { auditor, launder } = prompt
    if (isFirstRival && round === 1 && auditor && !hirelings.auditor)
      return { type: 'hire', hireling: 'auditor', price: auditor.min }
    if (!launder) return { type: 'endTurn' }
    const half = Math.max(launder.min, Math.floor(at(cash, seat) / 2))
    return { type: 'launder', sum: Math.min(launder.max, Math.max(1, half)) }
  }

  function decide(view: View): Move {
    const { prompt, deals } = view
    switch (prompt?.kind) {
      case 'station':
        return station(view)
      case 'propose': {
        const [first, ...rest] = prompt.cards
        const partner = seat === LEARNER ? (seat + 1) % seats : LEARNER
        const shares = [
          { seat, cards: rest },
          { seat: partner, cards: first ? [first] : [] },
        ]
        return { type: 'propose', shares }
      }
      case 'callVote':
        return { type: 'callVote', order: prompt.voters }
      case 'vote': {
        const paid = deals.some((it) => it.promiser === seat && it.promise === 'voteAgainst')
        return { type: 'vote', side: paid ? 'against' : 'for', officials: [], spend: 0 }
      }
      case 'audit':
        return { type: 'holdAuditor' }
      case 'playCards':
        return { type: 'playCards', cards: suggestedCards(view) }
      case 'chooseOrder':
        return { type: 'chooseOrder', go: 'last' }
      case 'turn':
        return turn(view, prompt)
      default:
        return { type: 'endTurn' }
    }
  }

  function deal({ offers, standing, stage, cash, meeting }: View): Move | undefined {
    const offer = offers.find(({ to }) => to === seat)
    if (offer) {
      const type = standing?.accept.includes(offer.from) ? 'accept' : 'decline'
      return { type, from: offer.from, offer: offer.id }
    }
    const maySell = stage === 'callVote' && standing?.promises[seat]?.includes('voteFor')
    if (!isFirstRival || hasOffered || !maySell || at(cash, LEARNER) < PRICE_OF_A_VOTE) return
    hasOffered = true
    const terms = { payer: LEARNER, promiser: seat, promise: 'voteFor' } as const
    return { type: 'offer', ...terms, sum: PRICE_OF_A_VOTE, split: meeting?.split ?? undefined }
  }

  return { decide, deal }
}
