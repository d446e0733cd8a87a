import { HAND_LIMIT, size } from './cards'
import type { Source } from './schemas'
import { ask, onTurn, type Refusal, type State, type Tell } from './state'
import { endTurn } from './turn'

const SOURCES: readonly Source[] = [0, 1, 2, 3, 'deck']

/** P3, P4 */
function whyNotDraw(state: State, from: Source): Refusal | undefined {
  if (size(onTurn(state).hand) >= HAND_LIMIT) return 'handFull'
  if (from !== 'deck') return state.display[from] ? undefined : 'noCardThere'
  if (state.phase.name === 'secondDraw' && state.phase.drewBlind) return 'oneBlindOnly'
  return state.deck.length > 0 ? undefined : 'noCardThere'
}

export function sources(state: State): Source[] {
  return SOURCES.filter((from) => !whyNotDraw(state, from))
}

export function draw(state: State, from: Source, tell: Tell): Refusal | undefined {
  const seat = state.turn
  const card = from === 'deck' ? state.deck.at(-1) : state.display[from]
  const refusal = whyNotDraw(state, from)
  if (refusal || !card) return refusal

  const { hand } = onTurn(state)
  const top = state.deck.pop() ?? null
  hand[card]++
  if (from === 'deck') {
    const others = { type: 'drewBlind', seat, card: null } as const
    tell({ type: 'drewBlind', seat, card }, { only: [seat], others })
  } else {
    state.display[from] = top
    tell({ type: 'took', seat, slot: from, card, refill: top })
  }

  if (state.phase.name === 'secondDraw' || size(hand) === HAND_LIMIT) endTurn(state, tell)
  else ask(state, { name: 'secondDraw', drewBlind: from === 'deck' })
}
