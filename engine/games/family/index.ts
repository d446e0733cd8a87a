import type { Game } from '#engine/core/game'
import { withLessonScript } from '#engine/core/lesson'
import { automaticMove, continuesDecision, isDecision } from './bots/automatic'
import { lessonBot } from './bots/lesson'
import { easyBot, hardBot, normalBot, searchable } from './bots/levels'
import { randomBot } from './bots/random'
import { botPause } from './pacing'
import { gist } from './gist'
import { ladder } from './ladder'
import { remarks } from './remarks'
import { guessing } from './guessing'
import { rules } from './rules'
import { eventSchema, moveSchema, optionsSchema, viewSchema } from './schemas'
import type { Event, Move, Options, View } from './schemas'
import { carryOver } from './setup'
import type { State } from './state'

export const family: Game<State, Move, View, Event, Options> = {
  ...rules,
  schemas: { options: optionsSchema, move: moveSchema, view: viewSchema, event: eventSchema },
  stepBytes: 4000,
  bots: {
    random: randomBot,
    easy: withLessonScript(easyBot, lessonBot),
    normal: normalBot,
    hard: hardBot,
  },
  search: searchable,
  botPause,
  carryOver,
  offeredTo: ({ offers, seat }) => offers.filter(({ from }) => from === seat).map(({ to }) => to),
  automaticMove,
  continuesDecision,
  isDecision,
  gist,
  guessing,
  remarks,
  ladder,
}
