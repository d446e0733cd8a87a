import { button, seats, sit, watch } from '../support/actions'
import { extrasTable, seatExtra } from '../support/extras'
import { expect, test } from '../support/fixtures'
import { closeDialog, joinQueue, openEvening, tableCard } from './actions'

const names = (within) => within.locator('.player-name')

test('a person displaces a bot, and the next in the queue gets the next seat', async ({
  room,
  host,
}) => {
  const [anna, bruno] = await extrasTable(host, 'family', 'Anna', 'Bruno', 'Carla', 'Dino')
  await anna.ask({ type: 'addBot', level: 'easy' })
  const [elsa, franco] = [await room.guest(), await room.guest()]
  await button(elsa, 'Just watch').click()
  await expect(elsa.getByRole('alert')).toHaveText('Give a name first.')
  await sit(elsa, 'Elsa')
  await expect(names(seats(elsa))).toHaveText(['Anna', 'Bruno', 'Carla', 'Dino', 'Elsa'])

  await joinQueue(franco, 'Franco')
  await bruno.ask({ type: 'stand' })
  await expect(seats(franco).last()).toHaveText(/^Franco\s*You/)
  await expect(franco.getByTestId('party-bar')).toBeHidden()
})

test('a latecomer queues, the owner opens a table of the other game, and a watcher goes between', async ({
  room,
  host,
}) => {
  const [owner] = await room.lobby({ game: 'prohis' })
  for (const name of ['Bruno', 'Carla']) await seatExtra(host, name)
  await button(owner, 'Start the game').click()
  const [watcher, late] = [await room.guest(), await room.guest()]
  await watch(watcher, 'Olga')
  await button(late, 'Wait for a seat').click()
  await late.getByLabel('Name', { exact: true }).fill('Dino')
  await button(late, 'Join the queue').click()
  await expect(late.getByText('You are number 1 in the queue.')).toBeVisible()

  await button(owner, 'Open another table').click()
  await owner.getByRole('radio', { name: 'The Family' }).click()
  await button(owner, 'Just open it').click()
  await expect(names(tableCard(owner, 2))).toHaveText(['Dino'])
  await expect(late.getByRole('heading', { level: 1 })).toHaveText('The Family')
  await expect(button(owner, 'End the evening')).toBeDisabled()

  await button(watcher, 'All tables').click()
  await button(tableCard(watcher, 2), 'Watch').click()
  await expect(names(seats(watcher))).toHaveText(['Dino'])
  await button(watcher, 'All tables').click()
  await button(tableCard(watcher, 1), 'Watch').click()
  await expect(watcher.getByTestId('prohis-board')).toBeVisible()

  await button(tableCard(owner, 2), 'Close this table').click()
  await button(owner.getByRole('dialog', { name: 'Close table 2?' }), 'Close this table').click()
  await expect(late.getByText('You are number 1 in the queue.')).toBeVisible()
})

test('the owner lends the party to a phone, which moves a player, and takes it back', async ({
  room,
}) => {
  const [owner, phone] = await room.lobby({ game: 'prohis', names: ['Anna', 'Bruno'] })
  await button(await openEvening(owner), 'Let a phone run the party').click()
  await button(owner.getByRole('dialog').last(), 'Bruno').click()

  await button(await openEvening(phone), 'Open another table').click()
  await button(phone, 'Just open it').click()
  await button(phone, 'Move Anna to a table').click()
  await button(phone, 'Table 2 · Prohis').click()
  await expect(owner.getByText('You are at table 2.')).toBeVisible()
  await closeDialog(phone)
  await expect(button(phone, 'Start the game')).toBeVisible()

  await button(owner, 'Take the running back').click()
  await expect(button(phone, 'Start the game')).toBeHidden()
})

test('on a host with no owner, most of the players choose who runs it', async ({ room, host }) => {
  await host.kill()
  await host.start('--table', 'prohis')
  await seatExtra(host, 'Anna')
  const bruno = await seatExtra(host, 'Bruno')
  const phone = await room.guest()
  await sit(phone, 'Carla')

  const dialog = await openEvening(phone)
  await expect(dialog).toContainText('Anna runs the party.')
  await expect(dialog).toContainText('It takes 2 votes.')
  await button(dialog, 'Bruno').click()
  await expect(button(dialog, 'Bruno 1 vote')).toHaveAttribute('aria-pressed', 'true')
  await bruno.ask({ type: 'vote', person: bruno.table.you.id })
  await expect(dialog).toContainText('Bruno runs the party.')
})
