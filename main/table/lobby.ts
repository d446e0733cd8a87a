import { findGame } from '#engine/games/index'
import type { GuestSays } from '#engine/protocol/guest-messages'
import { distinctName } from '#engine/protocol/distinct-name'
import { tidy } from '#engine/protocol/text'
import type { Settings } from '../saves/format'
import { newHolder } from '../saves/game-file'
import type { Guest } from './guests'
import { likeness, newBot, whyNotName } from './names'
import type { Refused } from './refusal'
import type { Table } from './table'

export function sit(table: Table, guest: Guest, wish: GuestSays<'sit'>): Refused | undefined {
  if (table.play) return 'wrongStage'
  if (table.seatOf(guest) !== null) return 'alreadySeated'
  if (table.settings.locked && !table.isRunBy(guest)) return 'locked'
  if (table.lobby.length >= table.game.seats.max) return 'tableFull'
  const refused = whyNotName(wish.name, table.house.limits.nameLength)
  if (refused) return refused
  const holder = newHolder({ ...likeness(wish, table.lobby), tokenHash: guest.tokenHash })
  guest.name = holder.name
  table.lobby.push(holder)
}

export function stand(table: Table, guest: Guest): Refused | undefined {
  const seat = table.seatOf(guest)
  if (seat === null) return 'notSeated'
  if (table.play) return 'wrongStage'
  table.lobby.splice(seat, 1)
}

export function rename(table: Table, guest: Guest, wish: GuestSays<'rename'>): Refused | undefined {
  const refused = whyNotName(wish.name, table.house.limits.nameLength)
  if (refused) return refused
  const own = table.holders.find(({ tokenHash }) => tokenHash === guest.tokenHash)
  if (!own) {
    const others = [...table.holders, ...table.guests.present.filter((other) => other !== guest)]
    const taken = others.flatMap(({ name }) => name ?? [])
    guest.name = distinctName(tidy(wish.name), taken)
    return
  }
  if (table.play) return 'wrongStage'
  const others = table.lobby.filter((holder) => holder !== own)
  const { name, portrait } = likeness(wish, others)
  Object.assign(own, { name, portrait: wish.face ? portrait : own.portrait })
  guest.name = name
}

export function addBot(table: Table, { level, seat }: GuestSays<'addBot'>): Refused | undefined {
  if (table.play) return 'wrongStage'
  if (seat !== undefined) {
    const holder = table.lobby[seat]
    if (!holder || holder.tokenHash) return 'noSuchSeat'
    holder.bot = level
  } else if (table.lobby.length >= table.game.seats.max) return 'tableFull'
  else table.lobby.push(newBot(level, table.lobby))
}

export function reorder(table: Table, { from, to }: GuestSays<'reorder'>): Refused | undefined {
  if (table.play) return 'wrongStage'
  if (Math.max(from, to) >= table.lobby.length) return 'noSuchSeat'
  table.lobby.splice(to, 0, ...table.lobby.splice(from, 1))
}

export function configure(table: Table, wish: GuestSays<'configure'>): Refused | undefined {
  const changesGame = wish.game !== undefined || wish.options !== undefined
  if (changesGame && table.play) return 'wrongStage'
  const game = findGame(wish.game ?? table.game.id)
  if (!game) return 'unknownGame'
  const kept = game === table.game ? table.options : {}
  const options = game.schemas.options.safeParse({ ...kept, ...wish.options }).data
  if (!options) return 'badOptions'

  const { pace = table.settings.pace, locked = table.settings.locked } = wish
  const refused = changeSettings(table, { pace, locked })
  if (refused) return refused
  table.game = game
  table.options = options
}

/** In play the settings are saved too, so that a locked table comes back locked. */
export function changeSettings(table: Table, change: Partial<Settings>): Refused | undefined {
  const settings = { ...table.settings, ...change }
  const refused = table.play?.write({ settings })
  if (!refused) table.settings = settings
  return refused
}
