import { at } from '#engine/core/at'
import { flag, type Question } from '#engine/search/network'
import { IN_WAREHOUSE, size, TURNS_OVER } from '../cards'
import type { State } from '../state'
import { cargoOf } from './cargo'
import type { Ledger } from './ledger'
import { clock, excess, habit, patrols, scoreNow, tableHabits, wealth } from './position'

const NO_PART = Array<number>(5).fill(0)

/** What the convoy on the road means to its shipper and to the officer. */
function stakes({ phase, turn }: State, ledger: Ledger): { shipper: number[]; officer: number[] } {
  if (!('convoy' in phase)) return { shipper: NO_PART, officer: NO_PART }
  const { value, seized } = cargoOf(phase.convoy)
  if (phase.name === 'checkpoint') {
    const ranks = patrols(ledger, turn)
    const exposure = ranks.reduce((sum, chance, rank) => sum + chance * at(seized, rank), 0)
    return { shipper: [value / 8, (exposure * value) / 8, 0, 0, 0], officer: NO_PART }
  }
  const chance = at(seized, TURNS_OVER[phase.controller])
  const badge = IN_WAREHOUSE[phase.controller]
  const { offer } = ledger.bargaining
  const sides = [(chance * value) / 8, (chance * badge) / 4, (chance * offer) / 8]
  return {
    shipper: [value / 8, 0, (chance * value) / 8, ((1 - chance) * badge) / 4, (chance * offer) / 8],
    officer: [1, offer / 8, ...sides],
  }
}

/**
 * Who will win, with the seats as the options. It sees every card, so a bot asks it only about
 * states that it has invented. `handicaps` mark the weaker players of a training game.
 */
export function prospectsQuestion(
  state: State,
  ledger: Ledger,
  handicaps: readonly number[] = [],
): Question {
  const { players, phase, turn, deck } = state
  const seats = players.length
  const { shipper, officer } = stakes(state, ledger)
  const late = excess(1 - deck.length / (2.5 * seats))
  const mean = players.reduce((sum, player) => sum + wealth(player), 0) / seats
  const meanNow =
    players.reduce((sum, each) => sum + scoreNow(each.hand, each.warehouse), 0) / seats
  const armed = players.reduce((sum, { hand }) => sum + hand.captain + hand.inspector, 0)
  const options = players.map((player, seat) => {
    const { hand } = player
    const account = ledger.of(seat)
    const [zeal = 0, smuggling = 0] = tableHabits(ledger, seat)
    // A seat whose turn has begun waits longest for another.
    const wait = (seat - turn + seats) % seats || (phase.name === 'turn' ? 0 : seats)
    const stranded = Math.min(1, excess((1.5 * wait + 1 - deck.length) / (wait + 1)))
    return [
      (wealth(player) - mean) / 6,
      (late * (scoreNow(hand, player.warehouse) - meanNow)) / 6,
      hand.legal / 3,
      hand.illegal / 2,
      hand.lieutenant,
      hand.captain,
      hand.inspector,
      flag(size(hand) > 6),
      wait / seats,
      stranded,
      stranded * hand.illegal,
      account.hand.illegal / 2,
      habit(account.dirty, account.exposed, 0.5),
      habit(account.throws, account.armed, 0.3),
      flag(seat === turn && phase.name === 'secondDraw'),
      (armed - hand.captain - hand.inspector) / (seats - 1) - 1,
      zeal,
      smuggling,
      handicaps[seat] ?? 0,
    ].concat(
      seat === turn ? shipper : NO_PART,
      'officer' in phase && seat === phase.officer ? officer : NO_PART,
    )
  })
  return { context: clock(deck.length, seats), options }
}
