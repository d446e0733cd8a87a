import type { Game } from '#engine/core/game'
import { withLessonScript } from '#engine/core/lesson'
import { automaticMove, continuesDecision, isDecision } from './bots/automatic'
import { easyBot } from './bots/easy'
import { hardBot, normalBot, searchable } from './bots/levels'
import { lessonBot } from './bots/lesson'
import { randomBot } from './bots/random'
import { gist } from './gist'
import { ladder } from './ladder'
import { remarks } from './remarks'
import { guessing } from './guessing'
import { rules } from './rules'
import { eventSchema, moveSchema, optionsSchema, viewSchema } from './schemas'
import type { Event, Move, Options, View } from './schemas'
import type { State } from './state'

export const prohis: Game<State, Move, View, Event, Options> = {
  ...rules,
  schemas: { options: optionsSchema, move: moveSchema, view: viewSchema, event: eventSchema },
  stepBytes: 1000,
  bots: {
    random: randomBot,
    easy: withLessonScript(easyBot, lessonBot),
    normal: normalBot,
    hard: hardBot,
  },
  automaticMove,
  continuesDecision,
  isDecision,
  gist,
  guessing,
  search: searchable,
  remarks,
  ladder,
}
