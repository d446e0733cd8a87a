import { once } from 'node:events'
import { dial } from '../main/dial'
import { App, cardFrom, direct, test } from './apps'

test('from the network, plain JSON is refused in words, and HTTP tells no name', async ({
  room,
  expect,
}) => {
  const laptop = await room.device({ wlan0: '192.168.1.10/24' })
  const other = await room.device({ wlan0: '192.168.1.11/24' })
  const [owner, guest] = await Promise.all([App.on(laptop), App.on(other), room.settle()])
  await owner.ask('saveProfile', { profile: { name: 'Annunziata' } })
  await owner.openTable()

  const script = dial({ ...direct(other, owner.address), plain: true })
  const heard = []
  script.on('message', (data) => heard.push(JSON.parse(data)))
  const [code, reason] = await once(script, 'close')
  expect(heard).toMatchObject([
    { type: 'greeting', protocol: 2, table: null },
    { type: 'bye', reason: 'notEncrypted' },
  ])
  expect([code, String(reason)]).toEqual([1008, expect.stringContaining('backroom.hpke')])

  expect((await cardFrom(other, laptop.ip)).table).toMatchObject({ game: 'prohis', name: null })
  const { answer } = await guest.ask('reach', { address: owner.address })
  expect(answer.card.table.name).toBe('Annunziata')
})
