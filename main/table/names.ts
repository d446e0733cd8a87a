import { randomInt } from 'node:crypto'
import { at } from '#engine/core/at'
import type { Level } from '#engine/core/bot'
import { CAST, FACES, PERSONAS, type Face, type Portrait } from '#engine/core/cast'
import { distinctName } from '#engine/protocol/distinct-name'
import { isLongerThan, tidy } from '#engine/protocol/text'
import type { Holder } from '../saves/format'
import { newHolder } from '../saves/game-file'
import type { Refused } from './refusal'

export function whyNotName(typed: string, limit: number): Refused | undefined {
  const name = tidy(typed)
  if (name === '') return 'nameEmpty'
  if (isLongerThan(name, limit)) {
    return { reason: 'nameTooLong', detail: `at most ${limit} characters` }
  }
}

function unworn<Look extends Portrait>(looks: readonly Look[], others: readonly Holder[]): Look[] {
  return looks.filter((look) => others.every(({ portrait }) => portrait !== look))
}

function nameAmong(name: string, others: readonly Holder[]): string {
  const taken = others.map((other) => other.name)
  return distinctName(name, taken)
}

/** A name and a face that nobody can mistake for one of the others'. */
export function likeness(
  wish: { name: string; face?: Face | undefined },
  others: readonly Holder[],
): Pick<Holder, 'name' | 'portrait'> {
  const free = unworn(FACES, others)
  const portrait = free.find((face) => face === wish.face) ?? at(free, 0)
  return { name: nameAmong(tidy(wish.name), others), portrait }
}

export function newBot(level: Level, others: readonly Holder[]): Holder {
  const free = unworn(PERSONAS, others)
  const choice = free.length > 0 ? free : PERSONAS
  const persona = at(choice, randomInt(choice.length))
  return newHolder({ name: nameAmong(CAST[persona].name, others), portrait: persona, bot: level })
}
