import { expect, test } from 'vitest'
import { GAMES } from '#engine/games/index'
import { addGameMessages, i18n } from '#renderer/locales/index'
import { reasonKey } from '#renderer/table/chat/reason-key'

test('a common reason takes its two wordings in turn, and a rare one keeps its only one', async () => {
  await addGameMessages('family')
  const keys = (reason) =>
    [0, 1, 2].map((line) => reasonKey({ game: 'family', persona: 'doc', reason, line }))
  expect(keys('truce')).toEqual(['talk.truce.doc', 'talkAgain.truce.doc', 'talk.truce.doc'])
  expect(keys('betrayal')).toEqual(Array(3).fill('talk.betrayal.doc'))
})

test.each(GAMES)(
  'a second wording in $id is new, and names a sum if the first does',
  async ({ id }) => {
    await addGameMessages(id)
    const { talk, talkAgain } = i18n.global.getLocaleMessage('en').games[id]
    for (const reason of Object.keys(talkAgain)) {
      for (const [persona, first] of Object.entries(talk[reason])) {
        const second = talkAgain[reason][persona]
        expect(second).not.toBe(first)
        expect(second.includes('{sum}'), second).toBe(first.includes('{sum}'))
      }
    }
  },
)
