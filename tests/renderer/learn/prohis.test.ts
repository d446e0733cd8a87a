import { expect, test } from 'vitest'
import { hint } from '#engine/games/prohis/bots/hint'
import { cardsOf } from '#engine/games/prohis/cards'
import { prohis } from '#engine/games/prohis/index'
import { confirmation, optionsFor } from '#renderer/games/prohis/draft'
import { coach } from '#renderer/games/prohis/learn/coach'
import { drawnLately } from '#renderer/games/prohis/road/memory'
import en from '../../../renderer/games/prohis/locales/en.json'
import { subjectOf } from '../../soak/subjects'
import { heedless, LESSONS, playLesson } from './lessons'

/** What a line tells the learner to do, by the words that it uses, and the option that this takes. */
const ASKS_FOR = {
  ship: /\b(ship (it|them|what|some|cards)|load a controller)\b/i,
  draw: /\b(draw (one|some)|tap the deck|take another)\b/i,
  pass: /\b(or|well|but) pass\b/i,
  throw: /stop (it|only)/i,
  offer: /“Bribe”|offer a bribe|meet it/i,
  accept: /\b(accept it|take it|take a bribe)\b/i,
  namePrice: /\b(haggle|name your price)\b/i,
}

/** P12: whether some order of the crates lets this convoy through a search. */
function couldSurvive({ cards, stop }) {
  const opened = { lieutenant: 1, captain: 2, inspector: 3 }[stop.controller]
  const legal = cards.filter((card) => card === 'legal').length
  const informant = cards.some((card) => card !== 'legal' && card !== 'illegal')
  return informant || legal >= Math.min(opened, cards.length)
}

/** What a line takes for granted. */
const CLAIMS = [
  [/wrong crates|risk the search/, ({ convoy }) => couldSurvive(convoy)],
  [/any search would find/, ({ convoy }) => !couldSurvive(convoy)],
  [/nothing to hide/, ({ convoy }) => !convoy.cards.includes('illegal')],
  [/illegal goods aboard/, ({ convoy }) => convoy.cards.includes('illegal')],
  [/among legal ones/, ({ hand }) => hand.legal > 0 && hand.illegal > 0],
  [/2 to 4 legal goods/, ({ hand }) => hand.legal > 1],
  [/Under the truck/, ({ turn }, events) => drawnLately(events, turn).length > 0],
  [/named a price/, ({ convoy }) => convoy.stop.price !== null],
  [/final offer/, ({ prompt }) => prompt.price === null],
  [/no controller|had no choice/, ({ prompt }) => prompt.controllers.length === 0],
] as const

const textOf = ({ key }) => key.split('.').reduce((part, name) => part[name], en)

test('every line of the coach and the prompt is true of the screen, and each hint can be played', () => {
  const said = new Set()
  const [untrue, subject] = [new Set(), subjectOf(prohis)]
  for (const number of LESSONS) {
    playLesson(prohis, number, heedless, (view, events) => {
      const open = optionsFor(view).flatMap(({ draft, whyNot }) => (whyNot ? [] : draft.type))
      for (const line of [coach(view, events)?.words ?? [], confirmation(view, null).note].flat()) {
        const text = textOf(line)
        said.add(line.key)
        for (const [option, words] of Object.entries(ASKS_FOR))
          if (words.test(text) && !open.includes(option)) untrue.add(`${line.key}: ${option}`)
        for (const [words, holds] of CLAIMS)
          if (words.test(text) && !holds(view, events)) untrue.add(`${line.key}: ${words}`)
      }
      if (number <= 20) expect(subject.offers(view, hint(view, events).move)).toBe(true)
    })
  }
  expect([...untrue]).toEqual([])
  const rare = ['smuggleBare', 'offerBroke', 'mustInspect']
  const lines = Object.keys(en.coach).filter((key) => !rare.includes(key))
  expect(lines.filter((key) => !said.has(`coach.${key}`))).toEqual([])
})

/** Does as the coach says, and ships a second time. */
function obedient(view, events, atRandom) {
  const { prompt, hand, convoy } = view
  const goods = cardsOf(hand).filter((card) => card === 'legal' || card === 'illegal')
  const line = coach(view, events)?.words.key ?? ''
  switch (prompt.kind) {
    case 'turn':
      if (/draw/.test(line) || goods.length < 2)
        return prompt.draw.length > 0 ? { type: 'draw', from: prompt.draw[0] } : atRandom()
      return { type: 'ship', cards: goods.slice(-2) }
    case 'checkpoint':
      return /checkpoint/.test(line)
        ? { type: 'throw', controller: prompt.controllers.at(-1) }
        : { type: 'wave' }
    case 'answer':
      return convoy.stop.answers === 1 ? { type: 'namePrice', price: 3 } : { type: 'inspect' }
    default:
      return atRandom()
  }
}

test('whoever follows the coach ships, is stopped, haggles, is offered a bribe and searches', () => {
  for (const number of LESSONS) {
    const events = playLesson(prohis, number, obedient, () => {})
    const as = (role) => events.filter((event) => event[role] === 0).map(({ type }) => type)
    expect(as('shipper'), `${number}`).toEqual(expect.arrayContaining(['stopped', 'namedPrice']))
    expect(as('officer'), `${number}`).toEqual(expect.arrayContaining(['offered', 'turnedOver']))
  }
})
