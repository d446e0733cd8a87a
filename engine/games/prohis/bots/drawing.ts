import { HAND_LIMIT, type Card } from '../cards'
import type { Source } from '../schemas'
import { percent, type Option } from './advice'
import type { Position } from './judgement'
import { ILLEGAL, kindOf, LEGAL, LIEUTENANT, one, sizeOf, type Packed } from './packed'
import { handWorth, type Outlook } from './worth'

/** Beyond the worth of the cards, in $k. Tuned by self-play. */
export const DRAWING = {
  /** An illegal good taken in full view is bait for the rivals' controllers. A legal one is not. */
  seenIllegal: 1.17,
  seenLegal: -0.52,
  /** A Lieutenant taken is one that no rival gets. */
  seenLieutenant: 1.67,
  /** Any card drawn is one that no rival draws. */
  anyCard: 1.5,
}

/** What taking a card from the display brings, beyond what it adds to the hand. */
export function bonus(card: Card, { next }: Outlook): number {
  const { anyCard, seenLegal, seenIllegal, seenLieutenant } = DRAWING
  const seen = card === 'legal' ? seenLegal : card === 'illegal' ? seenIllegal : seenLieutenant
  return next * (anyCard + seen)
}

/** The worth of a hand once it has drawn from a source. */
function worthWith(position: Position, hand: Packed, from: Source, outlook: Outlook): number {
  const { view, ledger } = position
  const card = from === 'deck' ? null : view.display[from]
  if (card) return handWorth(hand + one(kindOf(card)), outlook) + bonus(card, outlook)
  return (
    ledger.chanceOf('legal') * handWorth(hand + one(LEGAL), outlook) +
    ledger.chanceOf('illegal') * handWorth(hand + one(ILLEGAL), outlook) +
    ledger.chanceOf('lieutenant') * handWorth(hand + one(LIEUTENANT), outlook) +
    DRAWING.anyCard * outlook.next
  )
}

/** One option for each different card that can be drawn now. */
export function drawOptions(position: Position, sources: readonly Source[]): Option[] {
  const { view, prompt, hand, ledger, seat, outlook } = position
  const cardAt = (from: Source): Card | null =>
    from === 'deck' ? null : (view.display[from] ?? null)
  const mayDrawAgain = prompt.kind === 'turn' && sizeOf(hand) + 1 < HAND_LIMIT
  const afterOne = ledger.outlook(seat, 1)
  const afterTwo = ledger.outlook(seat, 2)
  const now = handWorth(hand, outlook)

  return sources
    .filter((from) => sources.find((first) => cardAt(first) === cardAt(from)) === from)
    .map((from) => {
      const card = cardAt(from)
      let worth = worthWith(position, hand, from, afterOne)
      // A blind first card is followed by one on display, which is the same pair the other way.
      for (const second of mayDrawAgain ? sources : []) {
        const shown = card ?? cardAt(second)
        if (!shown || second === from || (second === 'deck' && view.deck < 2)) continue
        const other = card ? second : from
        const pair = worthWith(position, hand + one(kindOf(shown)), other, afterTwo)
        worth = Math.max(worth, pair + bonus(shown, afterTwo))
      }
      return {
        move: { type: 'draw', from },
        reason: card
          ? { code: 'takeCard', card }
          : { code: 'drawBlind', risk: percent(ledger.chanceOf('illegal')) },
        // Of two ways to the same pair, the display comes first: its refill may be better still.
        gain: worth - now + (card ? 0.01 * kindOf(card) + 0.01 : 0),
      }
    })
}

export function secondDraws(position: Position, sources: readonly Source[]): Option[] {
  const stop: Option = { move: { type: 'stopDrawing' }, reason: { code: 'enoughCards' }, gain: 0 }
  return [stop, ...drawOptions(position, sources)]
}
