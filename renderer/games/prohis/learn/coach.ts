import { size, type Card } from '#engine/games/prohis/cards'
import type { Event, View } from '#engine/games/prohis/schemas'
import type { Lesson } from '#renderer/table/contract'
import { drawnLately } from '../road/memory'
import { turnsOver, words } from '../words'

function teach(key: string, spotlight: string): Lesson {
  return { words: words(`coach.${key}`), spotlight }
}

/** With no informant, a search that opens more crates than there are legal goods must find liquor. */
function isSeizureCertain(cargo: readonly Card[], controller: Card): boolean {
  const legal = cargo.filter((card) => card === 'legal').length
  return !cargo.some(turnsOver) && legal < Math.min(turnsOver(controller), cargo.length)
}

function whenStopped({ convoy }: View, canBribe: boolean): Lesson {
  const cargo = convoy?.cards ?? []
  if (!cargo.includes('illegal')) return teach('offerClean', 'actions')
  if (!canBribe) return teach('offerBroke', 'actions')
  if (convoy?.stop && isSeizureCertain(cargo, convoy.stop.controller))
    return teach('offerDoomed', 'actions')
  return teach(convoy?.stop?.price ? 'offerAgain' : 'offer', 'actions')
}

/**
 * Each step is taught when it comes up, and no more once the learner has done it. The coach speaks
 * only while the game waits for the learner, so that there is time to read.
 */
export function coach(view: View, events: readonly Event[]): Lesson | undefined {
  const { seat, prompt, hand, warehouse } = view
  if (!prompt || !hand || !warehouse) return undefined

  const count = (role: string, ...types: Event['type'][]): number =>
    events.filter((event) => types.includes(event.type) && Reflect.get(event, role) === seat).length
  const drawn = count('seat', 'took', 'drewBlind')
  const shipped = count('shipper', 'shipped')
  const stopsMade = count('officer', 'stopped')

  switch (prompt.kind) {
    case 'turn': {
      const mayDraw = prompt.draw.length > 0
      if (prompt.pass && !prompt.ship) return teach('endingPass', 'actions')
      if (prompt.pass) return teach(hand.illegal > 0 ? 'lastCall' : 'ending', 'hand')
      if (drawn === 0 && mayDraw) return teach('draw', 'market')
      if (hand.legal + hand.illegal < 2 && mayDraw) return teach('drawMore', 'market')
      if (shipped === 0 && hand.illegal === 0 && hand.legal > 1) return teach('ship', 'hand')
      if (shipped === 0 && hand.illegal > 0)
        return teach(hand.legal > 0 ? 'smuggle' : 'smuggleBare', 'hand')
      if (shipped === 1 && size(hand) > hand.legal + hand.illegal) return teach('informant', 'hand')
      return teach('onYourOwn', 'warehouse')
    }
    case 'secondDraw':
      return drawn === 1 ? teach('secondDraw', 'market') : undefined
    case 'checkpoint':
      if (prompt.chosen || stopsMade > 1) return undefined
      if (prompt.controllers.length === 0) return teach('noController', 'actions')
      if (stopsMade === 0) return teach('checkpoint', 'actions')
      return drawnLately(events, view.turn).length > 0
        ? teach('checkpointAgain', 'road')
        : teach('checkpointBlind', 'actions')
    case 'offer':
      if (count('shipper', 'stopped') > 2) return undefined
      return whenStopped(view, size(hand) + size(warehouse) > 0)
    case 'answer':
      if (stopsMade > 2) return undefined
      if (!prompt.price) return teach(prompt.accept ? 'answerLast' : 'mustInspect', 'actions')
      return teach(prompt.accept ? 'answer' : 'answerNothing', 'actions')
    case 'inspection':
      return count('officer', 'inspecting') === 1 ? teach('inspection', 'road') : undefined
  }
}
