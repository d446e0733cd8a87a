import { at } from '#engine/core/at'
import { everySeat } from '#engine/core/game'
import type { Random } from '#engine/core/random'
import { IN_WAREHOUSE, worth } from '../../cards'
import type { Move } from '../../schemas'
import type { Option } from '../advice'
import { cargoOf } from '../cargo'
import { best, drawIndex } from '../chance'
import type { Position } from '../judgement'
import { kindOf, pack } from '../packed'
import { roadAhead } from '../shipping'
import type { Dossier } from './dossier'
import { BLIND, World, type Player } from './world'

const ENDGAME = {
  /** The search takes over when the deck holds this many cards a player. */
  deck: 3,
  worlds: 64,
  /** In $k: an option this far behind by the rule of thumb is not played out. */
  hopeless: 5,
  /** In $k: how unsure we are of the rivals' warehouses. */
  doubt: 3,
  /** How much the rule of thumb still counts beside the playouts. */
  prior: 0.3,
  /** The chance that even a rival who seems to think rushes the deck. */
  haste: 0.2,
}

export function isEndgame({ ledger }: Position): boolean {
  return ledger.deck <= ENDGAME.deck * ledger.seats
}

/** Makes a move in a world, and plays on to the end. */
function playerOf(move: Move, { view, prompt }: Position): (world: World) => void {
  const cargo = move.type === 'ship' ? cargoOf(pack(move.cards)) : null
  const card = move.type === 'draw' && move.from !== 'deck' ? view.display[move.from] : null
  const from = card ? kindOf(card) : BLIND
  return (world) => {
    if (cargo) world.ship(cargo)
    if (move.type === 'draw') world.draw(from)
    if (move.type === 'draw' && prompt.kind === 'turn') world.drawAgain(from !== BLIND)
    world.finish(move.type === 'pass')
  }
}

/** A smooth stand-in for winning, scaled to count about as $k do when the race is close. */
function standing(players: readonly Player[], own: Player): number {
  let rivals = 0
  for (const player of players) {
    if (player !== own) rivals += Math.exp((player.banked - own.banked) / ENDGAME.doubt)
  }
  const lead = -ENDGAME.doubt * Math.log(rivals)
  // Money still counts for a little in a game that is as good as won or lost.
  return 20 / (1 + Math.exp(-lead / 4)) + 0.15 * lead
}

/** Plays each option out in the same invented worlds, and takes the one that wins most. */
export function search(
  position: Position,
  dossier: Dossier,
  options: readonly Pick<Option, 'move' | 'gain'>[],
  random: Random,
): Move {
  const { seat, ledger, view } = position
  const least = best(options).gain - ENDGAME.hopeless
  const contenders = options.filter(({ gain }) => gain >= least)
  if (contenders.length === 1) return at(contenders, 0).move
  const seats = everySeat(ledger.seats)
  const players = seats.map((each): Player => ({
    hand: 0,
    banked: 0,
    hasty: false,
    road: each === seat ? dossier.road(seat) : roadAhead(ledger, each),
    outlooks: Array.from({ length: view.deck + 1 }, (_, deck) =>
      ledger.outlook(each, view.deck - deck),
    ),
    convoys: new Map(),
    draws: new Map(),
  }))
  const world = new World(players, dossier.odds(), view.deck)
  const display = pack(view.display)
  const banked = [...dossier.banked]
  banked[seat] = worth(position.warehouse, IN_WAREHOUSE)
  const weights = dossier.beliefs.map(({ guesses }) => guesses.map(({ weight }) => weight))
  const haste = seats.map((each) =>
    each === seat ? 0 : Math.max(ENDGAME.haste, dossier.byHabit(each)),
  )
  const trials = contenders.map(({ move, gain }) => ({
    move,
    play: playerOf(move, position),
    gain: ENDGAME.prior * ENDGAME.worlds * gain,
  }))

  for (let invented = 0; invented < ENDGAME.worlds; invented++) {
    const hands = seats.map((each) =>
      each === seat
        ? position.hand
        : at(dossier.belief(each).guesses, drawIndex(random(), at(weights, each))).hand,
    )
    players.forEach((player, each) => (player.hasty = random() < at(haste, each)))
    for (let card = 0; card < view.deck; card++) world.cards[card] = drawIndex(random(), world.odds)
    for (let lot = 0; lot < world.luck.length; lot++) world.luck[lot] = random()
    for (const trial of trials) {
      players.forEach((player, each) => {
        player.hand = hands[each] ?? 0
        player.banked = banked[each] ?? 0
      })
      world.begin(seat, view.deck, display, view.passes)
      trial.play(world)
      trial.gain += standing(players, at(players, seat))
    }
  }
  return best(trials).move
}
