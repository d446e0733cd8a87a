import type { Profile } from './profile'

export function newProfile(): Profile {
  return {
    name: '',
    face: null,
    language: null,
    sound: true,
    tickets: [],
    record: {},
    ladder: {},
    counted: [],
  }
}
