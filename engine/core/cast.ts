import type { Temperament } from './bot'

/** The characters that bots play. Each id is also a portrait. */
export const PERSONAS = ['sal', 'widow', 'doc', 'dolly', 'knuckles', 'deacon'] as const
export type Persona = (typeof PERSONAS)[number]

export const CAST: Record<Persona, { name: string; temperament: Temperament }> = {
  sal: { name: 'Big Sal', temperament: { nerve: 0.3, greed: 0.8, spite: 0, treachery: 0.5 } },
  widow: { name: 'The Widow', temperament: { nerve: -0.2, greed: 0.2, spite: 1, treachery: 0.9 } },
  doc: { name: 'Doc', temperament: { nerve: -0.8, greed: 0, spite: -0.3, treachery: -0.5 } },
  dolly: { name: 'Dolly', temperament: { nerve: 0.8, greed: -0.3, spite: -0.4, treachery: 0 } },
  knuckles: {
    name: 'Knuckles',
    temperament: { nerve: 0.7, greed: 0, spite: 0.7, treachery: -0.6 },
  },
  deacon: {
    name: 'The Deacon',
    temperament: { nerve: -0.4, greed: -0.7, spite: -0.7, treachery: -1 },
  },
}

/** The portraits that people wear. */
export const FACES = [
  'fedora',
  'flapper',
  'newsboy',
  'cloche',
  'boater',
  'bob',
  'bowler',
  'feather',
] as const
export type Face = (typeof FACES)[number]

export type Portrait = Persona | Face

/** The character who wears this portrait. Undefined for a person, also while a bot stands in. */
export function personaOf(portrait: Portrait | undefined): Persona | undefined {
  return PERSONAS.find((persona) => persona === portrait)
}
