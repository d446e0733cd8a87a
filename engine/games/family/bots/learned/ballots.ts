import type { Seat } from '#engine/core/game'
import { flag } from '#engine/search/network'
import type { Ballot, VoteForecast } from '../policy/voting'
import { lateness, squash, type Choice } from './choice'
import { Bloc, meetingFigures } from './meeting'

/** The votes that a seat could cast: either side, with nothing, just enough, or enough to be safe. */
export function ballotChoice(forecast: VoteForecast, seat: Seat): Choice<Ballot> {
  const { voters, lead, successor, successorWeight } = forecast
  const { chairman } = forecast.position.state
  const own = forecast.voter(seat)
  const chair = forecast.voter(chairman)
  const { cash, officials, style } = own.family
  forecast.predict(style)
  const later = new Bloc(voters, (voter) => voter.toVote && voter !== own)
  const inLine = new Bloc(voters, (voter) => voter !== own && forecast.mayChair(voter))

  // The final lead without this vote: as foreseen, by shares alone, and with all against the chair.
  const foreseen = forecast.finalLead(0) - own.side * own.weight
  const chairToCome = chair.toVote && chair !== own
  const chairPurse = chairToCome ? chair.family.cash : 0
  const revolt = lead - later.weight + (chairToCome ? chair.weight + chair.fullWeight : 0)
  let byShares = lead
  for (const voter of voters) {
    if (voter.toVote && voter !== own) byShares += voter.share > 0 ? voter.weight : -voter.weight
  }

  const all: Ballot[] = own.promised === 0 ? [{ side: 0, spend: 0, showsOfficials: false }] : []
  for (const side of own.promised === 0 ? [1, -1] : [own.promised]) {
    const toWin = (without: number): number => flag(side < 0) - side * without - own.weight
    const purse = side < 0 ? chairPurse : later.cash - chairPurse
    const sums = [0, toWin(foreseen), toWin(byShares), toWin(revolt), toWin(revolt) + purse]
    if (purse > 0) sums.push(toWin(byShares) + purse, toWin(revolt) + (purse >> 1), cash)
    if (side < 0 && forecast.mayChair(own)) {
      sums.push(Math.max(successorWeight, inLine.heaviest) + 1 - own.weight)
      // F10: a light vote lets another take the chair first, and the last to take it keeps it.
      if (officials > 0) all.push({ side, spend: 0, showsOfficials: false })
    }
    for (const [index, spend] of sums.entries()) {
      if (spend < 0 || spend > cash || sums.indexOf(spend) < index) continue
      all.push({ side, spend, showsOfficials: true })
    }
  }

  const options = all.map(({ side, spend, showsOfficials }) => {
    const weight = own.weight + spend - (showsOfficials ? 0 : officials)
    const cast = side * weight + 0.5
    const bids = side < 0 && forecast.mayChair(own) && weight > successorWeight
    const passes = flag(foreseen + cast > 0)
    return [
      flag(side > 0),
      flag(side < 0),
      spend / 25,
      squash(spend, 5),
      spend / (1 + cash),
      flag(lead + cast > later.weight + later.cash),
      flag(lead + cast < -later.weight - later.cash),
      passes,
      squash(foreseen + cast, 8),
      flag(byShares + cast > 0),
      flag(revolt + cast > 0),
      squash(revolt + cast + chairPurse, 3),
      squash(byShares + cast + chairPurse, 3),
      squash(revolt + cast + 2 * chairPurse - later.cash, 5),
      flag(bids),
      flag(bids && weight > inLine.heaviest),
      flag(!bids && !successor),
      (passes * own.share) / 10,
    ]
  })

  const context = meetingFigures(forecast, own)
  context.push(
    own.share / 10,
    chair.share / 10,
    2 * chair.family.winChance,
    flag(!!successor),
    successor ? 2 * successor.family.winChance : 0,
    successor ? lateness(seat, successor.family.seat, voters.length) : 0,
    successor ? (successor.fullWeight + successor.family.cash) / 50 : 0,
    flag(later.count === 0),
    later.weight / 40,
    later.spending / 60,
    chairPurse / 40,
    inLine.count / 2,
  )
  return { all, options, context }
}
