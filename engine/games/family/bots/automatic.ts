import type { Move, View } from '../schemas'

/** Only a vote and the playing of cards can show the hand, so an automatic one shows no card. */
export function automaticMove({ prompt }: View): Move | undefined {
  if (prompt?.kind === 'vote') return { type: 'abstain' }
  if (prompt?.kind === 'playCards') return { type: 'playCards', cards: [] }
}

/** A turn is one decision, however many steps it has. So is a Split, floated first or not. */
export function continuesDecision(last: Move, { prompt }: View): boolean {
  if (last.type === 'float') return true
  return prompt?.kind === 'turn' && last.type !== 'chooseOrder' && last.type !== 'playCards'
}

export function isDecision(move: Move, { prompt }: View): boolean {
  if (prompt?.kind === 'callVote') return prompt.voters.length > 1
  if (prompt?.kind === 'playCards') return prompt.playable.length > 0
  return move.type !== 'float'
}
