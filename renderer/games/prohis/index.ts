import { ladder } from '#engine/games/prohis/ladder'
import { remarks } from '#engine/games/prohis/remarks'
import { rules } from '#engine/games/prohis/rules'
import type { Event, View } from '#engine/games/prohis/schemas'
import type { GameScreens } from '#renderer/table/contract'
import { adviser } from './learn/advice'
import { coach } from './learn/coach'
import { describe, sound, status } from './narration/commentary'
import { conceal, suspense } from './narration/reveals'
import ProhisBoard from './ProhisBoard.vue'
import QuickReference from './learn/QuickReference.vue'
import ScoreSheet from './ScoreSheet.vue'
import { stories } from './narration/stories'
import { money } from './words'

export default {
  rules,
  Board: ProhisBoard,
  loadStage: () => import('./stage/ProhisStage.vue'),
  ScoreSheet,
  Reference: QuickReference,
  money,
  describe,
  status,
  sound,
  suspense,
  conceal,
  coach,
  intro: {
    slides: ['goal', 'draw', 'ship', 'checkpoint', 'bribe', 'inspect', 'informant', 'end'],
    loadPicture: () => import('./learn/IntroPicture.vue'),
  },
  adviser,
  remarks,
  ladder,
  stories,
} satisfies GameScreens<View, Event>
