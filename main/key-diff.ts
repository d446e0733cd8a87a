/** Remembers an object as a reader last got it, so that only the keys that change are sent. */
export class KeyDiff {
  #last = new Map<string, string>()

  /**
   * The JSON of an object of the keys that changed, with null for one that has gone. Undefined if
   * none did. It is text because each value has just been written out to compare it.
   */
  next(values: object): string | undefined {
    const now = new Map<string, string>()
    const changes: string[] = []
    for (const [key, value] of Object.entries(values)) {
      const json = JSON.stringify(value)
      if (this.#last.get(key) !== json) changes.push(`"${key}":${json}`)
      now.set(key, json)
    }
    for (const key of this.#last.keys()) if (!now.has(key)) changes.push(`"${key}":null`)
    this.#last = now
    return changes.length > 0 ? `{${changes.join()}}` : undefined
  }
}

/** A `KeyDiff` for each key of an object, for keys that hold many entries of which few change. */
export class NestedKeyDiff {
  readonly #diffs = new Map<string, KeyDiff>()

  /** The members of a JSON object, as `"key":{…}`, for the keys under which something changed. */
  next(groups: Record<string, object>): string[] {
    return Object.entries(groups).flatMap(([key, values]) => {
      const diff = this.#diffs.get(key) ?? new KeyDiff()
      this.#diffs.set(key, diff)
      const changes = diff.next(values)
      return changes ? `"${key}":${changes}` : []
    })
  }
}
