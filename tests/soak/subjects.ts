import { subject as family } from '../engine/games/family/subject'
import { subject as prohis } from '../engine/games/prohis/subject'

/** What each game brings to the contract suite: its illegal moves, and its disguises. */
export const subjectOf = (game) => [prohis, family].find((subject) => subject.game === game)
