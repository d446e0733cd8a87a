import { targetsOf, afterDraft } from '#engine/games/family/assign'
import { AREAS, MAP, isIn, seatsIn } from '#engine/games/family/board'
import { suitOf, totalValue, valueOf } from '#engine/games/family/cards'
import { suggestedCards } from '#engine/games/family/income'
import { swing, voteWeight } from '#engine/games/family/vote'
import { cheapestLosses } from '#engine/games/family/war'

const best = (items, score) => items.reduce((a, b) => (score(b) > score(a) ? b : a))
const rivalsOf = ({ cash, seat }) => [...cash.keys()].filter((rival) => rival !== seat)

/** What it would earn by entering an area. */
function lure({ seat, hand }, pieces, area) {
  if (isIn(pieces, seat, area)) return 0
  const served = AREAS.filter((held) => isIn(pieces, seat, held)).flatMap((held) => MAP[held].bases)
  const opened = MAP[area].bases.filter((base) => !served.includes(base))
  const rackets = totalValue(hand.filter((card) => opened.includes(suitOf(card))))
  return rackets + MAP[area].income / (1 + seatsIn(pieces, area).length)
}

function draftOf(view, returning) {
  const { seat, pieces } = view
  const draft = []
  for (const { id, kind, owner, place } of pieces) {
    if (owner !== seat || !place) continue
    if (kind !== 'lieutenant' && !(kind === 'boss' && (returning || place !== 'committee')))
      continue
    const others = afterDraft(pieces, [...draft, { piece: id, to: 'committee' }])
    const score = (to) => (to === 'committee' ? 0.5 : lure(view, others, to))
    const choices = [place, ...targetsOf(pieces, seat, draft, id, view.houseRules)]
    const to = kind === 'boss' && !returning ? 'committee' : best(choices, score)
    if (to !== place) draft.push({ piece: id, to })
  }
  return draft
}

function takeTurn(view) {
  const { prompt, round, rounds, pieces } = view
  if (round < rounds && prompt.lieutenants) {
    return { type: 'buyLieutenants', count: prompt.lieutenants.max }
  }
  if (round < rounds && prompt.official) return { type: 'bribeOfficial' }
  if (prompt.launder) return { type: 'launder', sum: prompt.launder.max }
  if (prompt.assign) return { type: 'assign', draft: draftOf(view, prompt.assign === 'return') }
  if (prompt.attacks.length === 0) return { type: 'endTurn' }
  const attack = best(prompt.attacks, ({ rival }) => view.laundered[rival])
  const { area, rival } = attack
  return { type: 'attack', area, rival, losses: cheapestLosses(pieces, attack) }
}

function vote(view) {
  const { seat, chairman, meeting, prompt } = view
  const served = (voter) =>
    voter === chairman || meeting.split.shares.some((share) => share.seat === voter)
  const { tally, toCome } = swing(view)
  const signed = toCome.map(({ seat, weight }) => (served(seat) ? weight : -weight))
  const lead = signed.reduce((sum, weight) => sum + weight, tally.for - tally.against)
  const need = (served(seat) ? -lead : lead + 1) - totalValue(prompt.officials)
  const spend = served(seat) && need > 0 && need <= prompt.spend.max ? need : 0
  return {
    type: 'vote',
    side: served(seat) ? 'for' : 'against',
    officials: prompt.officials,
    spend,
  }
}

/** Shares no judgement with the bots: it spreads out, votes for its share, launders all, never deals. */
export default function plainDealer({ seat }) {
  return {
    decide(view) {
      const { prompt } = view
      switch (prompt.kind) {
        case 'station':
          return { type: 'station', area: best(AREAS, (area) => lure(view, view.pieces, area)) }
        case 'propose': {
          const [worst, ...cards] = prompt.cards.toSorted((a, b) => valueOf(a) - valueOf(b))
          const ally = best(rivalsOf(view), (rival) => voteWeight(view, rival).total)
          const shares = [
            { seat, cards },
            { seat: ally, cards: [worst] },
          ]
          return { type: 'propose', shares }
        }
        case 'callVote':
          return { type: 'callVote', order: prompt.voters }
        case 'vote':
          return vote(view)
        case 'playCards':
          return { type: 'playCards', cards: suggestedCards(view) }
        case 'chooseOrder':
          return { type: 'chooseOrder', go: 'last' }
        case 'turn':
          return takeTurn(view)
      }
    },
  }
}
