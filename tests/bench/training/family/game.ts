import { inventSeed } from '#engine/core/random'
import { copy } from '#engine/games/family/bots/beliefs/invent'
import { halfRound } from '#engine/games/family/bots/learned/prospects'
import { RolloutPolicy } from '#engine/games/family/bots/rollout-policy'
import { ignore } from '#engine/games/family/planning/dry-run'
import { rules } from '#engine/games/family/rules'

export const half = ({ round, stage }) => halfRound(round, stage.name)

export function play(state, seat, move) {
  const refusal = rules.play(state, seat, move, ignore)
  if (refusal) throw new Error(`${JSON.stringify(move)} was refused: ${refusal}`)
}

/** `before` sees the state before each move. If it plays moves of its own, it returns true. */
export function playUntil(state, players, end, before) {
  const policy = new RolloutPolicy(players)
  while (state.stage.name !== 'over' && half(state) < end) {
    if (before?.(state)) continue
    const { seat, move } = policy.next(state)
    play(state, seat, move)
  }
  return state
}

/** The state at the start of each half round that the network judges, and at the end. */
export function playGame(players, random, before) {
  const sometimes = () => random() < 0.1
  const options = { chairman: null, noShelter: sometimes(), spentRackets: sometimes() }
  const rounds = sometimes() ? 6 : 11
  const state = rules.setup(players.length, { ...options, rounds }, inventSeed(random), ignore)
  const states = []
  for (let end = 2; end <= 2 * rounds; end++) {
    states.push(copy(playUntil(state, players, end, before)))
  }
  return { states, last: playUntil(state, players, Infinity, before) }
}
