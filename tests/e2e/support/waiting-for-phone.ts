import { button, hostTable, sit, start } from './actions'
import { playExtras, seatExtra } from './extras'
import type { Room } from './fixtures'

/** A game of Prohis that waits for Bruno's phone. Anna runs it without a seat, and two extras play. */
export async function waitingForPhone(room: Room) {
  const owner = await room.owner()
  await hostTable(owner, 'prohis', 'Anna')
  await owner.getByTestId('seat').getByRole('button').click()
  await button(owner, 'Stand up').click()
  const phone = await room.guest()
  await sit(phone, 'Bruno')
  const extras = [await seatExtra(room.host, 'Carla'), await seatExtra(room.host, 'Dino')]
  await start(owner, phone)
  await playExtras(extras)
  return { owner, phone, extras }
}
