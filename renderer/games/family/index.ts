import { rules } from '../../../engine/games/family/rules'
import type { Event, View } from '../../../engine/games/family/schemas'
import type { GameScreens } from '../screens'
import FamilyBoard from './FamilyBoard.vue'
import { hint } from './learn/advice'
import { coach } from './learn/coach'
import QuickReference from './learn/QuickReference.vue'
import OptionsForm from './OptionsForm.vue'
import ScoreSheet from './ScoreSheet.vue'
import { describe } from './telling/describe'
import { sound } from './telling/sound'
import { status } from './telling/status'
import { stories } from './telling/stories'
import { money } from './words'

export default {
  rules,
  messages: { en: () => import('./locales/en.json'), it: () => import('./locales/it.json') },
  manual: {
    en: () => import('../../../docs/games/family.md'),
    it: () => import('../../../docs/games/family.it.md'),
  },
  Board: FamilyBoard,
  ScoreSheet,
  Reference: QuickReference,
  OptionsForm,
  money,
  fortune: { key: 'score.fortune' },
  describe,
  status,
  sound,
  coach,
  hint,
  stories,
} satisfies GameScreens<View, Event>
