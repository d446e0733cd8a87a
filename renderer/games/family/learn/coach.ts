import { LIEUTENANTS } from '#engine/games/family/board'
import type { Event, PromptOf, View } from '#engine/games/family/schemas'
import type { Words } from '#renderer/table/contract'
import { words } from '../words'

interface Lesson {
  words: Words
  spotlight: string
}

function teach(key: string, spotlight: string): Lesson {
  return { words: words(`coach.${key}`), spotlight }
}

/** Round 1 teaches the plan. The last round is about cashing in. */
function turnLesson({ round, rounds }: View, prompt: PromptOf<'turn'>): Lesson {
  const isLast = round === rounds
  if (isLast && prompt.launder) return teach('launderAll', 'end-turn')
  if (!isLast && prompt.assign === 'return') return teach('return', 'committee')
  if (!isLast && prompt.lieutenants) return teach('rebuild', 'panel')
  if (!isLast && prompt.assign) return teach('plan', 'panel')
  if (prompt.attacks.length + prompt.liquidate.length > 0) return teach('war', 'targets')
  return teach(isLast ? 'finish' : 'endTurn', 'end-turn')
}

function whileWaiting(view: View, hasDealt: boolean, hasSeenWar: boolean): Lesson | undefined {
  switch (view.stage) {
    case 'station':
      return teach('goal', 'own-seat')
    case 'propose':
      return teach('committee', 'committee')
    case 'callVote':
      return view.round > 1 && !hasDealt ? teach('deal', 'deal') : teach('talk', 'ready')
    case 'chooseOrder':
    case 'turn':
      return view.round === 1 ? teach(hasSeenWar ? 'attacked' : 'watch', 'map') : undefined
    default:
      return undefined
  }
}

export function coach(view: View, events: readonly Event[]): Lesson | undefined {
  const { seat, prompt, round, offers } = view
  const hasDealt = events.some((event) => event.type === 'offered' && event.offer.from === seat)
  // An offer that is left lying must not hide the lessons of the income and the turn.
  const hasOwnLesson = prompt?.kind === 'playCards' || prompt?.kind === 'turn'
  if (!hasOwnLesson && offers.some(({ to }) => to === seat)) return teach('offer', 'offers')

  const hasSeenWar = events.some(({ type }) => type === 'attacked')
  if (!prompt) return whileWaiting(view, hasDealt, hasSeenWar)

  switch (prompt.kind) {
    case 'station':
      if (prompt.left === LIEUTENANTS) return teach('station', 'map')
      return prompt.left > 2 ? teach('control', 'map') : teach('stop', 'stop')
    case 'callVote':
      return round > 1 && !hasDealt ? teach('deal', 'deal') : teach('callVote', 'panel')
    case 'playCards':
      return round === 1 ? teach('income', 'panel') : teach('banner', 'banner')
    case 'turn':
      return turnLesson(view, prompt)
    default:
      return teach(prompt.kind, 'panel')
  }
}
