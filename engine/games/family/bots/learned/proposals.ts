import { flag } from '#engine/search/network'
import type { Takers } from '../policy/splits'
import type { VoteForecast } from '../policy/voting'
import { squash, type Choice } from './choice'
import { meetingFigures } from './meeting'

/** The Splits that the Chairman could propose. */
export function proposalChoice(forecast: VoteForecast): Choice<Takers> {
  const chair = forecast.voter(forecast.position.state.chairman)
  const { style, cash } = chair.family
  const purse = chair.toVote ? cash : 0
  const all = forecast.splits(true)

  const options = all.map((split) => {
    forecast.predict(style, split)
    // The lead if everyone votes by their own share, and what those without one could add.
    let lead = 0
    let opposingCash = 0
    let opposingSuccessors = 0
    let givenToWinners = 0
    let givenToVoters = 0
    let givenToSuccessors = 0
    for (const voter of forecast.voters) {
      const { share, weight, family, toVote } = voter
      if (toVote) lead += share > 0 ? weight : -weight
      if (voter === chair) continue
      givenToWinners += share * family.winChance
      if (!toVote) continue
      givenToVoters += share * weight
      if (share === 0) opposingCash += family.cash * Math.min(1, family.player.spendingRate)
      if (forecast.hasChaired(voter)) continue
      if (share === 0) opposingSuccessors++
      else givenToSuccessors += share
    }
    const chance = forecast.chanceToPass(style)
    return [
      chair.share / 10,
      flag(split.kept),
      chance,
      (chance * chair.share) / 10,
      squash(forecast.finalLead(0), 8),
      squash(lead, 8),
      squash(lead + purse, 8),
      squash(lead + purse - opposingCash, 12),
      flag(opposingSuccessors === 0),
      givenToWinners / 3,
      givenToVoters / 200,
      givenToSuccessors / 10,
    ]
  })
  return { all, options, context: meetingFigures(forecast, chair) }
}
