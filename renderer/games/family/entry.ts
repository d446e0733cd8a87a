import type { GameEntry } from '#renderer/table/contract'
import BoxCover from './BoxCover.vue'

export const family: GameEntry = {
  id: 'family',
  title: 'The Family',
  seats: { min: 3, max: 5 },
  minutes: 90,
  Cover: BoxCover,
  load: () => import('./index'),
}
