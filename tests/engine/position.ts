import { expect } from 'vitest'
import { Match } from '#engine/core/match'
import { seedOf, throughJson } from './seeded'

/** A game for a rule test. The test lays out `state`, then plays and looks as the players do. */
export class Position {
  constructor(rules, seats, options, seed = 1) {
    const setup = (...deal) => (this.state = rules.setup(...deal))
    this.match = new Match({ ...rules, setup }, { seats, options, seed: seedOf(seed) })
  }

  /** Plays a move that must be legal. */
  play(seat, type, fields) {
    expect(this.match.play(seat, { type, ...fields }), `${type} by seat ${seat}`).toBeUndefined()
    return this
  }

  /** Why a move would be refused, if it would. Nothing is played. */
  refusal(seat, type, fields) {
    const trial = this.match.try(seat, { type, ...fields })
    return typeof trial === 'string' ? trial : undefined
  }

  view(viewer = 'spectator') {
    return this.match.report(viewer).view
  }

  prompt(seat) {
    return this.view(seat).prompt
  }

  /** The events of one type that a viewer has been told. */
  told(type, viewer = 'spectator') {
    return this.match.report(viewer).events.filter((event) => event.type === type)
  }

  /** All that these viewers have received so far. While it stays the same, they get no frame. */
  knownTo(...viewers) {
    return throughJson(viewers.map((viewer) => this.match.report(viewer)))
  }
}

export const SEEDS = Array.from({ length: 60 }, (_, index) => index + 1)

/** The different values among these, in order. */
export const variety = (values) => [...new Set(values)].sort()
