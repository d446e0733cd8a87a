import { isIn } from '#engine/games/family/board'
import { VOTES, voteWeight } from '#engine/games/family/vote'

/** The chance that a Split passes with this expected lead, when it may be out by `doubt` votes. */
export const chanceToPass = (lead, doubt) => 1 / (1 + Math.exp(-(lead + 0.5) / doubt))

/**
 * F9, F10: how a meeting is likely to end, worked back from its last possible Chairman. An outcome
 * is what each seat gains in $M.
 *
 * - `worths`: what the cards on the table will pay, the best first.
 * - `stance`: see `USUAL` in player.ts.
 */
export class Succession {
  #solved = new Map()

  constructor(view, ledger, worths, stance) {
    const { pieces, cash } = view
    this.stance = stance
    this.worths = worths
    this.pot = worths.reduce((sum, worth) => sum + worth, stance.chair)
    this.cash = cash
    this.seats = [...cash.keys()]
    this.present = this.seats.filter((seat) => isIn(pieces, seat, 'committee'))
    this.weights = this.seats.map(
      (seat) => voteWeight({ pieces, meeting: null }, seat).total + ledger.officials(view, seat),
    )
    this.heaviestFirst = this.present.toSorted((a, b) => this.weights[b] - this.weights[a])
  }

  /** What an outcome is worth to a seat, which minds what its rivals gain. */
  worthTo(seat, outcome) {
    let others = -outcome[seat]
    for (const gain of outcome) others += gain
    return outcome[seat] - (this.stance.envy * others) / (outcome.length - 1)
  }

  /** `gifts` has the seat that gets each card. With none, the cards go under the deck. */
  ending(chairman, gifts = []) {
    const outcome = this.seats.map((seat) => (seat === chairman ? this.stance.chair : 0))
    for (let card = 0; card < gifts.length; card++) outcome[gifts[card]] += this.worths[card]
    return outcome
  }

  /** What follows if a Split fails: the heaviest voter who gains by it takes the chair. */
  failure(chairman, chaired, passed) {
    for (const seat of this.heaviestFirst) {
      if (chaired & (1 << seat)) continue
      const { outcome } = this.solve(seat, chaired | (1 << seat))
      if (this.worthTo(seat, outcome) > this.worthTo(seat, passed)) return outcome
    }
    const last = this.heaviestFirst.findLast((seat) => !(chaired & (1 << seat)))
    return last === undefined
      ? this.ending(chairman)
      : this.solve(last, chaired | (1 << last)).outcome
  }

  /** The votes that a seat is expected to cast for a Split. Those against count as less than 0. */
  pull(seat, chairman, passed, failed) {
    const { purse, waver, distrust } = this.stance
    const stake = this.worthTo(seat, passed) - this.worthTo(seat, failed)
    if (seat === chairman) return this.weights[seat] + Math.min(this.cash[seat], Math.max(0, stake))
    const liking = stake - distrust * this.pot
    const money = purse * Math.min(this.cash[seat], Math.abs(liking))
    return (liking / (Math.abs(liking) + waver * this.pot)) * (this.weights[seat] + money)
  }

  /** F6: the ways worth trying to hand out the cards. */
  #splits(chairman) {
    const splits = []
    for (const ally of this.seats) {
      if (ally === chairman) continue
      if (this.worths.length === 2) splits.push([chairman, ally], [ally, chairman])
      if (this.worths.length === 2) continue
      splits.push([chairman, chairman, ally], [ally, chairman, chairman])
      splits.push([chairman, ally, ally], [ally, ally, chairman])
      for (const other of this.seats) {
        if (other !== chairman && other !== ally) splits.push([chairman, ally, other])
      }
    }
    return splits
  }

  /** The Chairman's best Split, of those that `suit`. `chaired` has a bit for each seat. */
  solve(chairman, chaired, suit) {
    const key = chaired * this.seats.length + chairman
    if (!suit && this.#solved.has(key)) return this.#solved.get(key)
    let chosen
    for (const gifts of this.#splits(chairman)) {
      if (suit && !suit(gifts)) continue
      const passed = this.ending(chairman, gifts)
      const failed = this.failure(chairman, chaired, passed)
      const keepsACard = gifts.length === 3 && gifts[0] !== gifts[1] && gifts[1] !== gifts[2]
      let lead = keepsACard ? -VOTES.keptCard : 0
      for (const seat of this.present) lead += this.pull(seat, chairman, passed, failed)
      const chance = chanceToPass(lead, this.stance.doubt)
      const worth =
        chance * this.worthTo(chairman, passed) + (1 - chance) * this.worthTo(chairman, failed)
      if (chosen && worth <= chosen.worth) continue
      const outcome = passed.map((gain, seat) => chance * gain + (1 - chance) * failed[seat])
      chosen = { gifts, worth, outcome }
    }
    this.#solved.set(key, chosen)
    return chosen
  }
}
