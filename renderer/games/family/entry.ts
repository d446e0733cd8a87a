import type { GameEntry } from '#renderer/table/contract'
import BoxCover from './BoxCover.vue'

export const family: GameEntry = {
  id: 'family',
  title: 'The Family',
  seats: { min: 3, max: 5 },
  minutes: 90,
  tagline: {
    en: 'Carve up Europe, buy the vote, and launder more than any other Boss.',
    it: 'Spartisci l’Europa, compra i voti e ricicla più di ogni altro Boss.',
  },
  Cover: BoxCover,
  load: () => import('./index'),
}
