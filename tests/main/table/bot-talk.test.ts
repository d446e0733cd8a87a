import { expect, test } from 'vitest'
import { REASONS } from '#engine/games/family/reasons'
import { lineWith } from '#renderer/games/family/deals/offer-line'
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

test('in The Family each offer and refusal is whispered with its reason, to its hearer alone', async () => {
  const { owner, players } = await started(host, 'family', 2, ...BOTS)
  const [, other] = players
  let answers = 0
  for (let round = 1; round <= 6; round++) {
    await playUntil(players, (view) => view.round >= round && view.awaited.includes(0))
    for (const promiser of [2, 3, 4]) {
      const said = owner.chat.length
      const offer = { type: 'offer', payer: 0, promiser, sum: round, promise: 'peace' }
      if (await owner.play(offer)) continue
      await owner.until(({ view }) => view.offers.every(({ to }) => to !== promiser))
      await settle(players)
      answers++
      const lines = owner.chat
        .slice(said)
        .flatMap(({ from, to, words }) => (to === 'Ada' && from.seat === promiser ? words : []))
      expect(REASONS).toContain(lines[0]?.reason)
      const counter = owner.view.offers.find(({ from }) => from === promiser)
      if (counter) await owner.until(({ chat }) => lineWith(counter, chat))
    }
  }
  expect(answers).toBeGreaterThan(0)
  expect(other.chat.filter(({ to }) => to === 'Ada')).toEqual([])
})
