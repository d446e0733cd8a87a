import { sample } from '#engine/core/random'
import { bribeValue } from '#engine/games/prohis/bots/bargaining'
import { scores, softmax } from '#engine/search/network'
import { playGame } from './game'
import { breed } from './styles'

const RATES = [0.01, 0.006, 0.004, 0.002, 0.0005]
const BATCH = 256
/** The part of each lesson that is spread over all options, so that none is ruled out for good. */
const DOUBT = 0.02

const dumped = ({ hand }) => hand.filter((card) => card === 'illegal').length

/** How unlike two moves are. A teacher may offer or ask sums that the pupil does not consider. */
function distance(a, b, { display }) {
  if (a.type !== b.type) return Infinity
  switch (a.type) {
    case 'draw':
      return display[a.from] === display[b.from] ? 0 : Infinity
    case 'offer':
      return Math.abs(bribeValue(a) - bribeValue(b)) + Math.abs(dumped(a) - dumped(b))
    case 'namePrice':
      return Math.abs(a.price - b.price)
    default:
      return JSON.stringify(a) === JSON.stringify(b) ? 0 : Infinity
  }
}

/** Fits the pupil to a bot's logged moves. That gives a quick stand-in for a bot that thinks long. */
export function learnByImitation(teacher, pupil, learners, games, random) {
  const lessons = []
  for (let game = 0; game < games; game++) {
    const players = [game % 3 ? pupil : breed(random).make, teacher, teacher, teacher]
    for (const { decision, view, move } of playGame(players, pupil, random, { teacher }).examples) {
      const distances = decision.moves?.map((option) => distance(option, move, view)) ?? []
      const least = Math.min(...distances)
      if (least < Infinity) lessons.push({ decision, chosen: distances.indexOf(least) })
    }
  }
  for (const rate of RATES) {
    let agreed = 0
    sample(random, lessons).forEach(({ decision, chosen }, number) => {
      const chances = softmax(scores(pupil[decision.network], decision))
      const aim = (index) => (1 - DOUBT) * Number(index === chosen) + DOUBT / chances.length
      learners.get(pupil[decision.network]).learn(
        decision,
        chances.map((chance, index) => aim(index) - chance),
      )
      agreed += Number(chances[chosen] === Math.max(...chances))
      if (number % BATCH === 0) for (const learner of learners.values()) learner.step(rate)
    })
    console.log(
      `Agrees with ${Math.round((100 * agreed) / lessons.length)}% of ${lessons.length} moves`,
    )
  }
}
