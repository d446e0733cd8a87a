import { deviceStorage } from './storage'

// A tab that slept through being displaced was never told, and would take the seat back on waking.

const NEWEST = 'backroom.newestTab'
const THIS_TAB = String(Math.random())

export function becomeNewestTab(table: string): void {
  deviceStorage.setItem(NEWEST, `${table} ${THIS_TAB}`)
}

export function hasNewerTab(table: string): boolean {
  const [where, tab] = deviceStorage.getItem(NEWEST)?.split(' ') ?? []
  return where === table && tab !== THIS_TAB
}
