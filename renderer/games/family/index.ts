import { ladder } from '#engine/games/family/ladder'
import { remarks } from '#engine/games/family/remarks'
import { rules } from '#engine/games/family/rules'
import type { Event, View } from '#engine/games/family/schemas'
import type { GameScreens } from '#renderer/table/contract'
import { goesWithOffer } from './deals/offer-line'
import FamilyBoard from './FamilyBoard.vue'
import { adviser } from './learn/advice'
import { coach } from './learn/coach'
import QuickReference from './learn/QuickReference.vue'
import OptionsForm from './OptionsForm.vue'
import ScoreSheet from './ScoreSheet.vue'
import { describe } from './narration/describe'
import { conceal, suspense } from './narration/reveals'
import { sound } from './narration/sound'
import { status } from './narration/status'
import { stories } from './narration/stories'
import { money } from './words'

export default {
  rules,
  Board: FamilyBoard,
  loadStage: () => import('./stage/FamilyStage.vue'),
  ScoreSheet,
  Reference: QuickReference,
  OptionsForm,
  money,
  fortune: { key: 'score.fortune' },
  describe,
  status,
  sound,
  suspense,
  conceal,
  coach,
  intro: {
    slides: ['goal', 'map', 'split', 'vote', 'deals', 'attack', 'auditor'],
    loadPicture: () => import('./learn/IntroPicture.vue'),
  },
  adviser,
  showsBotLine: goesWithOffer,
  remarks,
  ladder,
  stories,
} satisfies GameScreens<View, Event>
