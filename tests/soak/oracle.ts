import { throughJson } from '../engine/seeded'

/**
 * Says which frames each viewer must get, byte for byte, with none of the host's code. It never
 * looks at the real game through a viewer's eyes, but at a twin in which all that they may not know
 * has been drawn anew. So a frame that depends on a secret cannot be the one that it expects.
 */
export class Oracle {
  #known = new Map()
  #json

  constructor({ game, disguise }, header, viewers, random) {
    Object.assign(this, { game, disguise, header, random })
    const told = []
    const { seats, options, seed } = header
    this.state = game.setup(seats.length, options, seed, (...telling) => told.push(telling))
    this.#json = JSON.stringify(this.state)
    this.lastMoves = seats.map(() => 0)
    for (const viewer of viewers) {
      this.#known.set(viewer, { log: heardBy(viewer, throughJson(told)), shown: {} })
    }
  }

  #twin(viewer, next) {
    const state = JSON.parse(this.#json)
    return { state, move: this.disguise(state, viewer, this.random, next) }
  }

  /** The frame for a viewer who joins or comes back. */
  match(viewer) {
    const known = this.#known.get(viewer)
    const state = this.game.result(this.state) ? this.state : this.#twin(viewer).state
    const view = this.game.view(state, viewer)
    changes(known.shown, view)
    const { id, game } = this.header
    const lastMove = this.lastMoves[viewer] ?? 0
    return JSON.stringify({ type: 'match', id, game, view, log: known.log, lastMove })
  }

  /** Why a move that no prompt offers is refused. */
  refusal(seat, move) {
    return this.game.play(this.#twin(seat).state, seat, move, () => {})
  }

  /** Plays a move, and returns each viewer's frame. One for whom nothing has changed has none. */
  step(seat, move) {
    const { game } = this
    game.play(this.state, seat, move, () => {})
    const ack = ++this.lastMoves[seat]
    const frames = new Map()
    for (const [viewer, known] of this.#known) {
      // The end shows every card.
      const twin = game.result(this.state)
        ? { state: JSON.parse(this.#json), move }
        : this.#twin(viewer, { seat, move })
      const told = []
      game.play(twin.state, seat, twin.move, (...telling) => told.push(telling))
      const view = changes(known.shown, game.view(twin.state, viewer))
      const log = heardBy(viewer, told)
      known.log.push(...log)
      if (viewer !== seat && log.length + Object.keys(view).length === 0) continue
      const frame = { type: 'step', view, log, ack: viewer === seat ? ack : undefined }
      frames.set(viewer, JSON.stringify(frame))
    }
    this.#json = JSON.stringify(this.state)
    return frames
  }
}

export function heardBy(viewer, told) {
  return told.flatMap(([event, audience]) =>
    !audience || audience.only.includes(viewer) ? event : (audience.others ?? []),
  )
}

export function changes(shown, view) {
  const changed = {}
  for (const key in view) {
    const json = JSON.stringify(view[key])
    if (json !== shown[key]) changed[key] = view[key]
    shown[key] = json
  }
  return changed
}
