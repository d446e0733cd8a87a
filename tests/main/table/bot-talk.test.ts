import { expect, test } from 'vitest'
import { playUntil, settle, sharedHost, started } from '../evening'

const host = sharedHost()
const BOTS = Array(3).fill({ type: 'addBot', level: 'normal' })

test('each offer, price and refusal of a bot comes with a line of its own', async () => {
  const { owner, players } = await started(host, 'prohis', 1, ...BOTS)
  await playUntil(players)
  await settle(players)
  const speakers = owner.log.flatMap(({ type, shipper, officer }) => {
    if (type === 'offered') return shipper
    return ['namedPrice', 'bribed', 'inspecting'].includes(type) ? officer : []
  })
  const lines = owner.chat.filter(({ words }) => words.reason)
  expect(lines.length).toBeGreaterThan(0)
  expect(lines.map(({ from }) => from.seat)).toEqual(speakers.filter((seat) => seat > 0))
  for (const { from, words } of lines) {
    expect(words).toMatchObject({ game: 'prohis', persona: from.portrait })
  }
})

test('a bot answers a phrase, and one that was whispered only to the whisperer', async () => {
  const { owner, players } = await started(host, 'prohis', 2, ...BOTS)
  const replies = ({ chat }) => chat.filter(({ words }) => words.replyTo)
  await owner.ask({ type: 'phrase', phrase: 'liar', to: 3 })
  await owner.until((guest) => replies(guest).length === 1)
  expect(replies(owner)).toMatchObject([
    { from: { seat: 3 }, to: 'Ada', words: { replyTo: 'liar' } },
  ])

  await owner.ask({ type: 'phrase', phrase: 'wellPlayed' })
  await players[1].until((guest) => replies(guest).length > 0)
  expect(replies(players[1])).toMatchObject([{ to: null, words: { replyTo: 'wellPlayed' } }])
})
