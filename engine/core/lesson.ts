import type { BaseView, Typed } from './base-types'
import type { BotMaker } from './bot'

/** A lesson is staged around whoever sits first, as Learn's player does. */
export const LEARNER = 0

/** A bot that plays by `script` in a lesson, so that all that is worth learning happens. */
export function withLessonScript<View extends BaseView & { lesson: boolean }, Move, Event = Typed>(
  usual: BotMaker<View, Move, Event>,
  script: BotMaker<View, Move, Event>,
): BotMaker<View, Move, Event> {
  return (setup) => {
    const [free, scripted] = [usual(setup), script(setup)]
    const botFor = ({ lesson }: View): typeof free => (lesson ? scripted : free)
    return {
      observe: (event) => [free, scripted].forEach((bot) => bot.observe?.(event)),
      decide: (view) => botFor(view).decide(view),
      deal: (view) => botFor(view).deal?.(view),
      explain: (move, view) => botFor(view).explain?.(move, view),
    }
  }
}
