import type { Event, View } from '#engine/games/family/schemas'

export function suspense(event: Event, { meeting }: View): number | undefined {
  switch (event.type) {
    case 'voted':
      // The last vote is the one that settles it.
      return meeting?.votes.length === (meeting?.order?.length ?? 0) - 1 ? 1300 : undefined
    case 'judged':
      return event.kept ? undefined : 900
    case 'audited':
    case 'attacked':
    case 'liquidated':
      return 900
    case 'splitPassed':
    case 'splitFailed':
    case 'income':
    case 'ended':
      return 0
    default:
      return undefined
  }
}

export function conceal(event: Event): Event | undefined {
  switch (event.type) {
    case 'dealt':
      return undefined
    case 'drew':
      return { ...event, cards: null }
    case 'splitPassed':
      return { ...event, keptCard: null }
    case 'bribedOfficial':
      return { ...event, card: null }
    default:
      return event
  }
}
