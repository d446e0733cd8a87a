import { expect, test } from 'vitest'
import { hint } from '#engine/games/prohis/bots/hint'
import { bots, decisions, valueOf } from './table'

/** Does as it is advised, so the rules check every hint. */
function pupil() {
  const events = []
  return { observe: (event) => events.push(event), decide: (view) => hint(view, events).move }
}

const advised = [3, 6]
  .flatMap((seats) => decisions(pupil, bots.easy, { seats, games: 3 }))
  .map((decision) => ({ ...decision, ...hint(decision.view, decision.events) }))

const MOVES = {
  draw: ['takeCard', 'drawBlind'],
  stopDrawing: ['enoughCards'],
  pass: ['nothingToGain'],
  ship: ['shipClean', 'smuggle', 'smuggleWithInformant', 'lastChance'],
  throw: ['suspicious'],
  wave: ['notWorthTheRisk', 'noController'],
  offer: ['cheaperThanSeizure', 'ridOfIllegal', 'bait'],
  offerNothing: ['nothingToFear', 'bribeTooDear'],
  accept: ['goodBribe'],
  namePrice: ['askForMore'],
  inspect: ['noDeal'],
  turnOver: ['anyCard'],
}

test('every prompt gets a legal hint, with a reason that fits the move', () => {
  expect(new Set(advised.map(({ kind }) => kind)).size).toBe(6)
  for (const { move, reason } of advised) expect(MOVES[move.type]).toContain(reason.code)
})

test("a convoy's reason tells the truth about its cargo", () => {
  const convoys = advised.filter(({ move }) => move.type === 'ship')
  expect(convoys.length).toBeGreaterThan(10)
  for (const { move, reason } of convoys) {
    expect(reason.value).toBe(valueOf(move.cards))
    expect(reason.code === 'shipClean').toBe(!move.cards.includes('illegal'))
  }
})

test('chances are whole percentages', () => {
  const chances = advised.flatMap(({ reason }) => reason.chance ?? reason.stopChance ?? [])
  expect(chances.length).toBeGreaterThan(10)
  for (const chance of chances) expect([...Array(101).keys()]).toContain(chance)
})

test('a seat that is not asked gets no hint', () => {
  const [{ view, events }] = advised
  expect(() => hint({ ...view, prompt: null }, events)).toThrow('not been asked')
})
