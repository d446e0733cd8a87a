import { expect, test } from 'vitest'
import { join, lobby, settle, sharedHost } from '../evening'

const host = sharedHost()
const texts = ({ chat }) => chat.map(({ words }) => words.text ?? words.phrase)

test('everyone hears the table, and only two hear a whisper, also on rejoining', async () => {
  const { players } = await lobby(host)
  const [ada, bruno, carla] = players
  const watcher = await join(host)
  await ada.ask({ type: 'say', text: 'Good evening' })
  await settle([...players, watcher])
  const before = [ada, watcher].map(({ frames }) => frames.length)
  await bruno.ask({ type: 'phrase', phrase: 'trustMe', to: 2 })
  await settle([...players, watcher])

  expect([ada, watcher].map(({ frames }, index) => frames.slice(before[index]))).toEqual([
    [{ type: 'pong' }],
    [{ type: 'pong' }],
  ])
  expect(carla.chat[1]).toMatchObject({ from: { name: 'Bruno', seat: 1 }, to: 'Carla' })
  expect(texts(await join(host, { token: carla.token }))).toEqual(['Good evening', 'trustMe'])
  expect(texts(await join(host, { token: ada.token }))).toEqual(['Good evening'])
})

test('text stays as typed, but for what would drive a terminal or turn its neighbours', async () => {
  const { owner } = await lobby(host, 'prohis', 1)
  const typed = '<b>{name}</b> ../a/b @:c | 🥃 שלום'
  await owner.ask({ type: 'say', text: typed })
  await owner.ask({ type: 'say', text: '\u001b[2Jone\r\ntwo \u202eowt' })
  expect(texts(owner)).toEqual([typed, '[2Jone two owt'])
})

test('a line has 1 to 500 characters', async () => {
  const { owner } = await lobby(host, 'prohis', 1)
  expect(await owner.ask({ type: 'say', text: ' \n ' })).toBe('chatEmpty')
  expect(await owner.ask({ type: 'say', text: 'é'.repeat(501) })).toBe('chatTooLong')
  expect(await owner.ask({ type: 'say', text: 'hello', to: 3 })).toBe('noSuchSeat')
  expect(await owner.ask({ type: 'say', text: 'é'.repeat(500) })).toBeUndefined()
})

test("the last 200 lines are kept, and others' whispers push none of them out", async () => {
  const { players } = await lobby(host)
  const lines = (to) => Array.from({ length: 250 }, (_, n) => ({ type: 'say', text: `${n}`, to }))
  await players[0].exchange(...lines())
  await players[1].exchange(...lines(2))
  const heard = texts(await join(host))
  expect([heard.length, heard[0], heard.at(-1)]).toEqual([200, '50', '249'])
  expect((await join(host, { token: players[2].token })).chat).toHaveLength(400)
})
