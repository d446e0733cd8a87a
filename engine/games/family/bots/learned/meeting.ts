import { flag } from '#engine/search/network'
import { COMMITTEE } from '../policy/places'
import type { Voter, VoteForecast } from '../policy/voting'
import { gameFigures, lateness } from './choice'

/** Some of the voters, added up. */
export class Bloc {
  count = 0
  weight = 0
  cash = 0
  heaviest = 0
  lightest = 0
  richest = 0
  /** How many vote by their own share alone, and how many by a network. */
  simple = 0
  sharp = 0
  /** Their cash, as far as they are in the habit of spending it. */
  spending = 0

  constructor(voters: readonly Voter[], belongs: (voter: Voter) => boolean) {
    for (const voter of voters) {
      if (!belongs(voter)) continue
      const { fullWeight } = voter
      const { cash, player } = voter.family
      this.lightest = this.count++ === 0 ? fullWeight : Math.min(this.lightest, fullWeight)
      this.weight += fullWeight
      this.cash += cash
      this.heaviest = Math.max(this.heaviest, fullWeight)
      this.richest = Math.max(this.richest, cash)
      this.simple += flag(player.simple)
      this.sharp += flag(!!player.networks)
      this.spending += cash * Math.min(1, player.spendingRate)
    }
  }
}

/** Where a voter stands in the meeting, whatever the Split. */
export function meetingFigures(forecast: VoteForecast, own: Voter): number[] {
  const { position, voters } = forecast
  const { chairman, hirelings } = position.state
  const { seat, cash, winChance } = own.family
  const present = (voter: Voter): boolean => voter !== own && voter.family.isIn(COMMITTEE)
  const others = new Bloc(voters, present)
  const inLine = new Bloc(voters, (voter) => present(voter) && !forecast.hasChaired(voter))
  const auditor = hirelings.auditor?.employer ?? seat
  const clout = own.fullWeight + cash
  const figures = gameFigures(position)
  figures.push(
    flag(seat === chairman),
    flag(forecast.hasChaired(own)),
    own.fullWeight / 25,
    cash / 40,
    2 * winChance,
    lateness(seat, chairman, voters.length),
    flag(!!hirelings.auditor && auditor === seat),
    flag(auditor !== seat),
    flag(auditor !== seat && cash >= others.richest),
    others.weight / 50,
    others.cash / 80,
    (others.weight + others.spending - clout) / 100,
    others.simple / 3,
    others.sharp / 3,
    flag(inLine.count === 0),
    flag(inLine.count === 1),
    flag(inLine.count === 2),
    inLine.heaviest / 25,
    inLine.lightest / 25,
    inLine.cash / 60,
    forecast.cardTotal / 20,
  )
  return figures
}
