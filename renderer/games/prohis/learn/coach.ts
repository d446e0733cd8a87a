import { size } from '#engine/games/prohis/cards'
import type { Event, View } from '#engine/games/prohis/schemas'
import type { Words } from '#renderer/table/contract'
import { words } from '../words'

interface Lesson {
  words: Words
  spotlight: string
}

function teach(key: string, spotlight: string): Lesson {
  return { words: words(`coach.${key}`), spotlight }
}

/** Each step is taught when it first comes up, and no more once the learner has done it. */
export function coach(view: View, events: readonly Event[]): Lesson | undefined {
  const { seat, prompt, hand, warehouse } = view
  if (!hand || !warehouse || view.result) return undefined

  const count = (role: string, ...types: Event['type'][]): number =>
    events.filter((event) => types.includes(event.type) && Reflect.get(event, role) === seat).length
  const drawn = count('seat', 'took', 'drewBlind')
  const shipped = count('shipper', 'shipped')
  const stopsMade = count('officer', 'stopped')

  switch (prompt?.kind) {
    case 'turn':
      if (prompt.pass) return teach(hand.illegal > 0 ? 'lastCall' : 'ending', 'hand')
      if (drawn === 0 && prompt.draw.length > 0) return teach('draw', 'market')
      if (!prompt.ship) return teach('drawMore', 'market')
      if (shipped === 0) return teach(hand.illegal > 0 ? 'smuggle' : 'ship', 'hand')
      if (shipped === 1 && size(hand) > hand.legal + hand.illegal) return teach('informant', 'hand')
      return teach('onYourOwn', 'warehouse')
    case 'secondDraw':
      return drawn === 1 ? teach('secondDraw', 'market') : undefined
    case 'checkpoint':
      if (prompt.chosen || stopsMade > 1) return undefined
      if (prompt.controllers.length === 0) return teach('noController', 'actions')
      return teach(stopsMade === 0 ? 'checkpoint' : 'checkpointAgain', 'actions')
    case 'offer':
      if (count('shipper', 'stopped') > 1) return undefined
      if (view.convoy?.stop?.price) return teach('offerAgain', 'actions')
      return teach(view.convoy?.cards?.includes('illegal') ? 'offer' : 'offerClean', 'actions')
    case 'answer':
      if (stopsMade > 1) return undefined
      return teach(prompt.accept ? 'answer' : 'answerNothing', 'actions')
    case 'inspection':
      return count('officer', 'inspecting') === 1 ? teach('inspection', 'road') : undefined
    case undefined:
      if (drawn + shipped + stopsMade === 0) return teach('goal', 'warehouse')
      return undefined
  }
}
