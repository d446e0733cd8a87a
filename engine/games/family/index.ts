import type { Game } from '#engine/core/game'
import { withLessonScript } from '#engine/core/lesson'
import { automaticMove, continuesDecision, isDecision } from './bots/automatic'
import { easyBot } from './bots/easy'
import { hardBot } from './bots/hard'
import { lessonBot } from './bots/lesson'
import { normalBot } from './bots/normal'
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
