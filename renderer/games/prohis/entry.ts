import type { GameEntry } from '#renderer/table/contract'
import BoxCover from './BoxCover.vue'

export const prohis: GameEntry = {
  id: 'prohis',
  title: 'Prohis',
  seats: { min: 3, max: 6 },
  minutes: 20,
  Cover: BoxCover,
  load: () => import('./index'),
}
