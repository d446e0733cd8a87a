import { createHash, randomBytes } from 'node:crypto'
import type { Seed } from '#engine/core/stream'

export function newId(): string {
  return randomBytes(8).toString('hex')
}

export function newSeed(): Seed {
  return randomBytes(32).toString('hex')
}

/** A seat's token, or the owner's key. */
export function newSecret(): string {
  return randomBytes(24).toString('base64url')
}

/** Secrets are kept and compared as hashes, so neither a save nor a timing gives one away. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex')
}

/** Seeds that are the same in every run, for tests. Whoever knows `text` knows every deal. */
export function seedsFrom(text: string): () => Seed {
  let count = 0
  return () => hashOf(`${text} ${count++}`)
}
