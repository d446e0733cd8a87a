import { expect, test } from 'vitest'
import en from '../../../../renderer/games/prohis/locales/en.json'
import { stories } from '#renderer/games/prohis/narration/stories'
import { inspected, position, stopped } from '#tests/engine/games/prohis/position'
import { wordingOf } from '../../table/speaker'

/** The stories of an evening made of these games, by title. */
async function told(...games) {
  const { say } = await wordingOf(en, ['Ada', 'Bea', 'Cy'])
  const events = games.flatMap((game) => game.match.report('open').events)
  return Object.fromEntries(stories(events).map(({ title, words }) => [say(title), say(words)]))
}

const waved = (...cards) =>
  position({ hands: [cards] })
    .play(0, 'ship', { cards })
    .play(1, 'wave')
    .play(2, 'wave')

const bribed = (...hand) =>
  stopped(['illegal', 'illegal'], 'captain', { hand })
    .play(0, 'offer', { hand, warehouse: [] })
    .play(1, 'accept')

test('an honest evening has no story', async () => {
  const searched = inspected(['legal', 'legal'], 'lieutenant', 0)
  expect(await told(waved('legal', 'legal'), searched)).toEqual({})
})

test('the biggest bluff is the most illegal goods got through, not the richest convoy', async () => {
  const rich = waved('illegal', 'captain', 'inspector')
  expect(await told(rich, waved('illegal', 'illegal', 'legal'))).toEqual({
    'The biggest bluff': 'Ada drove 2 illegal goods past the whole table, in a convoy worth $9k.',
  })
})

test('a search that missed is a bluff too', async () => {
  expect(await told(inspected(['legal', 'illegal'], 'lieutenant', 0))).toEqual({
    'The biggest bluff': "Bea searched Ada's convoy and missed an illegal good.",
  })
})

test('the dearest bribe goes by warehouse value, and paying is no bluff', async () => {
  expect(await told(bribed('legal', 'legal', 'legal'), bribed('illegal'))).toEqual({
    'The dearest bribe': 'Ada paid Bea $4k to look away from a convoy worth $8k.',
  })
})

test('the biggest seizure counts the crates that were never opened', async () => {
  const small = inspected(['illegal', 'legal'], 'captain', 0)
  expect(await told(small, inspected(['illegal', 'illegal', 'legal'], 'captain', 0))).toEqual({
    'The biggest seizure': 'Bea caught Ada with 2 illegal goods, and took a convoy worth $9k.',
  })
})

test('a sting names the controller that it cost', async () => {
  const game = inspected(['lieutenant', 'illegal', 'illegal'], 'inspector', 0)
  expect((await told(game))["An informant's sting"]).toBe(
    "Bea opened a crate and met Ada's informant. It cost an Inspector, and $11k got through.",
  )
})
