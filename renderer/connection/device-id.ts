import { deviceStorage } from './storage'

const STORAGE_KEY = 'backroom.device'

/** Tells the host which sockets share this device. Their address cannot, behind a range extender. */
export function deviceId(): string {
  const id = deviceStorage.getItem(STORAGE_KEY) ?? randomHex(16)
  deviceStorage.setItem(STORAGE_KEY, id)
  return id
}

function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes))
  return Array.from(values, (value) => value.toString(16).padStart(2, '0')).join('')
}
