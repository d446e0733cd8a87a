import { expect, test } from 'vitest'
import { areasOf, bossOf } from '#engine/games/family/board'
import { hint } from '#engine/games/family/bots/hint'
import { suggestedCards } from '#engine/games/family/income'
import { family } from '#engine/games/family/index'
import { threatsTo } from '#engine/games/family/planning/exposure'
import { coach } from '#renderer/games/family/learn/coach'
import en from '../../../renderer/games/family/locales/en.json'
import { subjectOf } from '../../soak/subjects'
import { heedless, LESSONS, playLesson } from './lessons'

const asked =
  (kind, holds = (_view, _lesson) => true) =>
  (view, lesson) =>
    view.prompt?.kind === kind && holds(view, lesson)
const isLast = ({ round, rounds }) => round === rounds

/** What must be so for each line to be true. */
const TRUE_WHEN = {
  station: asked('station'),
  control: asked('station'),
  stop: asked('station'),
  exposed: asked('station', (view, { spotlight }) =>
    threatsTo(view, 0).some(({ area }) => area === spotlight),
  ),
  propose: asked('propose'),
  auditorHired: asked('propose', ({ hirelings }) => hirelings.auditor.employer !== 0),
  callVote: asked('callVote'),
  talk: ({ stage, prompt }) => stage === 'callVote' && !prompt,
  deal: ({ standing }) => standing.left > 0 && standing.promises.flat().includes('voteFor'),
  offer: ({ offers }) => offers.some(({ to }) => to === 0),
  vote: asked('vote'),
  audit: asked('audit'),
  income: asked('playCards', ({ prompt }) => prompt.playable.length > 0),
  incomeNoCards: asked('playCards', ({ prompt }) => prompt.playable.length === 0),
  banner: asked('playCards', ({ banners }) => banners.at(-1) !== 'official'),
  yellowBanner: asked('playCards', ({ banners }) => banners.at(-1) === 'official'),
  chooseOrder: asked('chooseOrder'),
  plan: asked('turn', ({ prompt }) => prompt.assign === 'usual' || prompt.mustLaunder),
  bringBoss: asked('turn', ({ prompt }) => prompt.assign === 'usual' || prompt.mustLaunder),
  return: asked(
    'turn',
    ({ pieces, prompt }) =>
      (prompt.assign || prompt.mustLaunder) && areasOf(pieces, 0).length === 0,
  ),
  war: asked('turn', ({ prompt }) => prompt.attacks.length + prompt.liquidate.length > 0),
  launderAll: asked('turn', (view) => isLast(view) && view.prompt.launder),
  finish: asked('turn', (view) => isLast(view) && !view.prompt.mustLaunder),
  endTurn: asked('turn', (view) => !isLast(view) && !view.prompt.mustLaunder),
}

test('every line of the coach is true of the screen, and each hint can be played', () => {
  expect(Object.keys(TRUE_WHEN).sort()).toEqual(Object.keys(en.coach).sort())
  const [untrue, subject] = [new Set(), subjectOf(family)]
  for (const number of LESSONS) {
    playLesson(family, number, heedless, (view, events) => {
      const lesson = coach(view, events)
      const key = lesson.words.key.replace('coach.', '')
      if (!TRUE_WHEN[key](view, lesson)) untrue.add(key)
      if (number <= 5) expect(subject.offers(view, hint(view, events).move)).toBe(true)
    })
  }
  expect([...untrue]).toEqual([])
})

function obedient(view, events, atRandom) {
  const { prompt, pieces, offers } = view
  const { words, spotlight } = coach(view, events)
  switch (words.key.replace('coach.', '')) {
    case 'offer':
      return { type: 'accept', from: offers[0].from, offer: offers[0].id }
    case 'stop':
      return { type: 'stopStationing' }
    case 'bringBoss':
      if (prompt.mustLaunder) return { type: 'launder', sum: prompt.launder.max }
      return { type: 'assign', draft: [{ piece: bossOf(pieces, 0).id, to: spotlight }] }
    case 'vote':
      return { type: 'vote', side: 'for', officials: [], spend: 0 }
  }
  if (prompt.kind === 'playCards') return { type: 'playCards', cards: suggestedCards(view) }
  const wanted = { station: 'station', turn: words.key === 'coach.war' && 'attack' }[prompt.kind]
  let move = atRandom()
  while (wanted && move.type !== wanted) move = atRandom()
  return move
}

test('whoever follows the coach chairs, deals and attacks, and is warned before any loss', () => {
  for (const number of LESSONS) {
    const taught = new Set()
    const look = (view, events) => taught.add(coach(view, events).words.key)
    const events = playLesson(family, number, obedient, look)
    const happened = (type, holds) => events.some((event) => event.type === type && holds(event))
    expect(
      {
        chairs: happened('proposed', ({ chairman }) => chairman === 0),
        deals: happened('agreed', ({ deal }) => deal.payer === 0),
        attacks: happened('attacked', ({ seat }) => seat === 0),
        knowsExposure: taught.has('coach.exposed'),
        knowsAuditor: taught.has('coach.endTurn') || taught.has('coach.auditorHired'),
        unharmed: !events.some(({ victim, rival }) => victim === 0 || rival === 0),
      },
      `${number}`,
    ).toEqual({
      chairs: true,
      deals: true,
      attacks: true,
      knowsExposure: true,
      knowsAuditor: true,
      unharmed: true,
    })
  }
})
