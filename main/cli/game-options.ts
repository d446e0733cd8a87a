import * as z from 'zod'
import type { BaseOptions, Game } from '#engine/core/game'

const SWITCHES = new Map([
  ...['true', 'on', 'yes'].map((word) => [word, true] as const),
  ...['false', 'off', 'no'].map((word) => [word, false] as const),
])

/** So that `no-shelter` and `NOSHELTER` both find `noShelter`. */
function normalise(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '')
}

function parseValue(typed: string): unknown {
  const value = typed.trim().toLowerCase()
  return /^\d+$/.test(value) ? Number(value) : (SWITCHES.get(value) ?? value)
}

/** A game's options from words such as `rounds=6`. A name alone switches that option on. */
export function parseOptions(game: Game, words: readonly string[]): BaseOptions {
  const schema = game.schemas.options
  const names = Object.keys(z.toJSONSchema(schema).properties ?? {})
  const chosen: Record<string, unknown> = {}
  for (const word of words.flatMap((each) => each.split(',')).filter((each) => each.trim())) {
    const [typed = '', ...value] = word.split('=')
    const name = names.find((known) => normalise(known) === normalise(typed))
    if (!name) {
      throw new Error(`${game.id} has no option "${typed.trim()}". It has: ${names.join(', ')}`)
    }
    chosen[name] = value.length > 0 ? parseValue(value.join('=')) : true
  }
  const { data, error } = schema.safeParse(chosen)
  if (error) throw new Error(`${game.id} cannot take that option:\n${z.prettifyError(error)}`)
  return data
}
