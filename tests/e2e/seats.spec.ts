import { Guest } from '../main/client'
import { look } from './prohis/seat'
import { addBots, askForSeat, atTable, button, hostTable, openMenu } from './support/actions'
import { sit, start, turnOn, watch } from './support/actions'
import { SIZES } from './support/browser'
import { extrasTable, playExtras, seatExtra } from './support/extras'
import { expect, test } from './support/fixtures'
import { waitingForPhone } from './support/waiting-for-phone'

const handOf = ({ view }) =>
  Object.entries(view.hand)
    .flatMap(([card, count]) => Array(count).fill(card))
    .sort()

test('a player whose phone died gets the hand back only when the owner approves', async ({
  room,
  host,
}) => {
  const owner = await room.owner()
  await hostTable(owner, 'prohis', 'Anna')
  const bruno = await seatExtra(host, 'Bruno')
  await seatExtra(host, 'Carla')
  await start(owner)
  await bruno.exchange()
  await bruno.close()

  const phone = await room.guest()
  await askForSeat(phone, 'Bruno', 'Bruno')
  await expect(phone.getByText('You have asked for Bruno’s seat.')).toBeVisible()
  await expect(owner.getByText('Is this Bruno, on another device?')).toBeVisible()
  await phone.reload()
  await expect(phone.getByText('You have asked for Bruno’s seat.')).toBeVisible()
  await button(owner, 'Decline').click()
  await expect(phone.getByTestId('notice')).toContainText('declined')
  await expect(phone.getByTestId('table')).not.toHaveAttribute('data-seat')

  await button(phone, 'Ask for a seat').click()
  await button(phone.getByRole('group', { name: 'Bruno' }), 'Ask for this seat').click()
  await phone.getByLabel('Name', { exact: true }).press('Enter')
  await button(owner, 'Give the seat').click()
  await expect(phone.getByTestId('table')).toHaveAttribute('data-seat', '1')
  expect((await look(phone)).hand.sort()).toEqual(handOf(bruno))
  await expect(owner.getByTestId('log')).toContainText('Bruno is back, on another device.')

  const oldPhone = await Guest.join(host.port, { token: bruno.token })
  expect(oldPhone.table.you.seat).toBe(null)
})

test('a bot stands in for whoever the game waits for, until they take the seat back', async ({
  room,
}) => {
  const { owner, phone } = await waitingForPhone(room)
  await phone.goto('about:blank')

  await expect(owner.getByText('Bruno is away, and the game waits.')).toBeVisible()
  await button(owner, 'Let a bot play').click()
  await expect(owner.getByTestId('log')).toContainText('A bot now plays for Bruno.')

  await phone.goto(room.url)
  await expect(phone.getByText('A bot is playing for you.')).toBeVisible()
  await button(phone, 'Take my seat back').click()
  await expect(owner.getByTestId('log')).toContainText('Bruno is back in the game.')
})

test('a spectator comes and goes, and a latecomer takes over a bot', async ({ room, host }) => {
  const owner = await room.owner()
  await hostTable(owner, 'family', 'Anna')
  await addBots(owner, 2)
  await start(owner)
  const menu = await openMenu(owner)
  const watching = menu.getByRole('list', { name: 'Watching' })

  const passer = await Guest.join(host.port)
  await passer.ask({ type: 'rename', name: 'Elsa' })
  await expect(watching).toHaveText('Elsa')
  await passer.close()
  await expect(watching).toBeHidden()

  const phone = await room.guest()
  await watch(phone, 'Franco')
  await expect(phone.getByText('You are watching.')).toBeVisible()
  await button(menu, 'Remove Franco').click()
  await expect(phone.getByRole('heading', { name: 'Shown the door' })).toBeVisible()
  await button(phone, 'Knock again').click()

  await button(phone, 'Ask for a seat').click()
  await button(phone, 'Ask for this seat').last().click()
  await phone.getByLabel('Name', { exact: true }).fill('Franco')
  await phone.keyboard.press('Enter')
  await button(owner, 'Give the seat').click()
  await expect(phone.getByTestId('table')).toHaveAttribute('data-seat', '2')
})

test('the seat of a player who is there moves only with their consent', async ({ room, host }) => {
  const [anna] = await extrasTable(host, 'prohis', 'Anna', 'Carla')
  const phone = await room.guest()
  await sit(phone, 'Bruno')
  await anna.ask({ type: 'start' })
  await atTable(phone)

  const asker = await Guest.join(host.port)
  await asker.ask({ type: 'askSeat', seat: 2, name: 'Elsa' })
  await expect(phone.getByText('Elsa asks for your seat, Bruno.')).toBeVisible()
  expect(anna.table.requests).toEqual([])
  await button(phone, 'Give the seat').click()
  await expect(phone.getByText('You are watching.')).toBeVisible()
  await expect(phone.getByTestId('table')).not.toHaveAttribute('data-seat')
})

test('a second hand for the owner’s device needs a third player, and can be taken back', async ({
  room,
  host,
}) => {
  const [owner, phone] = await room.lobby({ game: 'prohis', names: ['Anna', 'Bruno'] })
  const carla = await seatExtra(host, 'Carla')
  await start(owner, phone)
  const { hand } = await look(phone)
  await phone.goto('about:blank')

  const menu = await openMenu(owner)
  await button(menu.getByRole('group', { name: 'Bruno' }), 'Play on this device').click()
  await owner.getByLabel('Name', { exact: true }).press('Enter')
  const request = await carla.until(({ table }) => table.requests[0])
  await expect(owner.getByText('Your request is waiting for approval.')).toBeVisible()
  expect(request).toMatchObject({ seat: 1, device: 'Anna' })
  await carla.ask({ type: 'answerRequest', guest: request.guest, approve: true })

  await phone.goto(room.url)
  await expect(phone.getByText('your seat went to Anna’s device')).toBeVisible()
  await button(phone, 'Take my seat back').click()
  await expect(phone.getByTestId('table')).toHaveAttribute('data-seat', '1')
  expect((await look(phone)).hand).toEqual(hand)
  await phone.getByTestId('caption').click()
  await expect(
    phone.getByTestId('log').getByRole('listitem').filter({ hasText: 'seat' }),
  ).toHaveText([
    'Bruno’s seat is now played on Anna’s device, under the name Bruno. Approved by Carla.',
    'Bruno took the seat back.',
  ])
})

test('a newcomer gets neither the earlier moves nor the win of the seat that they take', async ({
  room,
  host,
}) => {
  const extras = await extrasTable(host, 'prohis', 'Anna', 'Bruno', 'Carla')
  const [anna] = extras
  await anna.exchange({ type: 'configure', options: { lesson: true } }, { type: 'start' })
  const page = await room.guest(SIZES.desktop)
  await watch(page, 'Olga')
  const log = page.getByTestId('log')

  async function takeOver(seat: number, name: string) {
    const newcomer = await Guest.join(host.port)
    await newcomer.ask({ type: 'askSeat', seat, name })
    await extras[seat].ask({ type: 'answerRequest', guest: newcomer.table.you.id, approve: true })
    extras[seat] = newcomer
  }

  await Promise.all(extras.map((extra) => extra.exchange()))
  const seat = extras.findIndex((extra) => extra.isAwaited)
  const { name } = anna.table.players[seat]
  await extras[seat].play({ type: 'draw', from: 'deck' })
  await takeOver(seat, 'Dino')
  await expect(log.getByRole('listitem').last()).toContainText(`Dino took over the seat of ${name}`)
  await expect(log.getByRole('listitem').nth(-2)).toContainText(name)
  await expect(log.getByRole('listitem').filter({ hasText: 'Dino' })).toHaveCount(1)

  await playExtras(extras)
  const won = extras[0].view.result.places.indexOf(1)
  const winner = extras[0].table.players[won].name
  await takeOver(won, 'Elsa')
  await expect((await openMenu(page)).getByRole('list', { name: 'Seats' })).toContainText('Elsa')
  await expect(page.getByTestId('winner')).toContainText(winner)
  await expect(page.getByTestId('result')).not.toContainText('Elsa')
})

test('a player on a new phone gets past the lock once the owner approves', async ({
  room,
  host,
}) => {
  const [owner] = await room.lobby({ game: 'prohis' })
  const bruno = await seatExtra(host, 'Bruno')
  await turnOn(owner, 'Lock the table')
  await bruno.close()
  await expect(owner.getByText('Away', { exact: true })).toBeVisible()

  const phone = await room.guest()
  await expect(phone.getByRole('heading', { name: 'The table is locked' })).toBeVisible()
  await button(phone, 'Bruno').click()
  await expect(phone.getByText('Your request is waiting for approval.')).toBeVisible()
  await expect(owner.getByText('Is this Bruno, on another device?')).toBeVisible()
  await button(owner, 'Give the seat').click()
  await expect(phone.getByTestId('seat')).toHaveText([/^Anna/, /^Bruno\s*You/])
})

test('a removed guest needs approval to sit down again', async ({ room }) => {
  const [owner, phone] = await room.lobby({ game: 'prohis', names: ['Anna', 'Bruno'] })
  await owner.getByTestId('seat').last().getByRole('button').click()
  await button(owner, 'Remove Bruno').click()
  await button(phone, 'Knock again').click()
  await button(phone, 'Take a seat').click()
  await phone.getByLabel('Name', { exact: true }).press('Enter')

  await expect(owner.getByText('Bruno was removed, and asks to play again.')).toBeVisible()
  await expect(owner.getByTestId('seat')).toHaveCount(1)
  await button(owner, 'Let them in').click()
  await expect(phone.getByTestId('seat')).toHaveText([/^Anna/, /^Bruno\s*You/])
})
