import type { GameEntry } from '#renderer/table/contract'
import BoxCover from './BoxCover.vue'

export const prohis: GameEntry = {
  id: 'prohis',
  title: 'Prohis',
  seats: { min: 3, max: 6 },
  minutes: 20,
  tagline: {
    en: 'Run the liquor past the checkpoint. Bluff, bribe, or get caught.',
    it: 'Fai passare il liquore al posto di blocco. Bluffa, corrompi o fatti beccare.',
  },
  Cover: BoxCover,
  load: () => import('./index'),
}
