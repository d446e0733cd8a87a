import { at } from '#engine/core/at'
import { everySeat } from '#engine/core/game'
import { currentBanner } from '#engine/games/family/income'
import type { View } from '#engine/games/family/schemas'
import { tallyOf } from '#engine/games/family/vote'
import type { Position, Words } from '#renderer/table/contract'
import { sharesOf } from '../narration/describe'
import { cardName, money, named, suitName, words } from '../words'

/** What the question was about, where the board alone does not say. */
function matterOf(view: View): Words[] {
  const { prompt, meeting, chairman } = view
  if (prompt?.kind === 'propose')
    return [words('position.drawn', { cards: prompt.cards.map(cardName) })]
  if (prompt?.kind === 'playCards') {
    const banner = currentBanner(view)
    const playable = words('position.playable', { cards: prompt.playable.map(cardName) })
    return banner ? [words('position.banner', { suit: suitName(banner) }), playable] : [playable]
  }
  if (!meeting?.split) return []
  const split = words('position.split', { who: named(chairman), shares: sharesOf(meeting.split) })
  const { votes } = meeting
  return votes.length > 0 ? [split, words('position.tally', { ...tallyOf(votes) })] : [split]
}

function standingOf({ seat, cash, laundered }: View): Words {
  const own = seat ?? 0
  const rivals = everySeat(cash.length).filter((other) => other !== own)
  const best = rivals.reduce((a, b) => (at(laundered, b) > at(laundered, a) ? b : a))
  return words(at(laundered, best) > 0 ? 'position.standing' : 'position.earlyStanding', {
    cash: money(at(cash, own)),
    laundered: money(at(laundered, own)),
    who: named(best),
    theirs: money(at(laundered, best)),
  })
}

export function position(view: View): Position {
  const { round, rounds, stage } = view
  return {
    when: round > 0 ? words('round.of', { round, rounds }) : words('phase.setup'),
    title: words(`position.title.${stage}`),
    facts: round > 0 ? [...matterOf(view), standingOf(view)] : [],
  }
}
