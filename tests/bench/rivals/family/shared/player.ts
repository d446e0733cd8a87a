import { AREAS, isIn, MAP, seatsIn } from '#engine/games/family/board'
import { isOfficial, suitOf, totalValue } from '#engine/games/family/cards'
import { suggestedCards } from '#engine/games/family/income'
import { best, Ledger, rivalsOf } from './ledger'
import { ballot, proposal, votingOrder } from './meeting'
import { answerOffer, hasPromised } from './offers'
import { nextStep, planTurn } from './turn'

/** Middling values. A player's `stance(view, ledger)` gives those in which it differs. */
const USUAL = {
  /** What it is worth that the rivals lose $1M between them, the most dangerous counting most. */
  spite: 0.6,
  /** How likely a rival who moves later is to attack what it can reach. */
  fear: 0.9,
  /** What a vote at the next meeting is worth, in $M. */
  vote: 0.7,
  /** What moving last, and so the chair, is worth in the middle of the game, in $M. */
  chair: 30,
  /** How freely it spends on a vote that others can still outbid. At 1 it pays what the result is worth. */
  nerve: 0.2,
  /** How much a voter is thought to mind what the others get. */
  envy: 1.4,
  /** The part of their cash that voters are thought to stake. */
  purse: 0.8,
  /** The part of all that is at stake below which a voter could go either way. */
  waver: 0.06,
  /** The part of it that a Split must gain a voter before they like it. */
  distrust: 0.18,
  /** The part of it that a rival's Split must gain the player itself. */
  defiance: 0.12,
  /** By how many votes a forecast is often out. */
  doubt: 10,
  /** The cash that it does not launder, until the last two rounds. */
  reserve: 0,
  /** What it pays for the Auditor beyond what he is likely to save and seize. */
  auditor: 0,
  /** The least cash for which it sends the Auditor in. */
  audit: 8,
  /** The most that it pays for the Liquidator. */
  liquidator: 7,
  keepsItsWord: true,
}

/** The chair grows dearer with the Rackets in play. At the end, it and votes are worth nothing. */
function inRound({ round, rounds }, stance) {
  const chair = round === rounds ? 0 : stance.chair * (0.5 + round / 10)
  return round < rounds - 1 ? { ...stance, chair } : { ...stance, chair, vote: 0.2, reserve: 0 }
}

function station({ pieces, seat, hand }) {
  const pay = (area) => {
    if (isIn(pieces, seat, area)) return 0
    const { income, votes, bases } = MAP[area]
    const rackets = totalValue(hand.filter((card) => bases.includes(suitOf(card))))
    return (income + votes / 2) / (1 + seatsIn(pieces, area).length) + rackets / 2 + bases.length
  }
  return { type: 'station', area: best(AREAS, pay) }
}

function audit(view, ledger, stance) {
  const dangers = ledger.dangers(view)
  const spared = (rival) => stance.keepsItsWord && hasPromised(view, view.seat, rival, 'noAudit')
  const loot = (rival) => (spared(rival) ? 0 : view.cash[rival] * (0.5 + 1.5 * dangers[rival]))
  const victim = best(rivalsOf(view), loot)
  return loot(victim) >= stance.audit ? { type: 'sendAuditor', victim } : { type: 'holdAuditor' }
}

/** Officials are cashed a round early: a third of the last Income cannot be laundered. */
function cardsToPlay(view) {
  const rackets = suggestedCards(view).filter((card) => !isOfficial(card))
  const officials = view.round >= view.rounds - 1 ? view.prompt.playable.filter(isOfficial) : []
  return { type: 'playCards', cards: [...rackets, ...officials] }
}

/**
 * A player by rules of thumb, which shares no judgement with the game's own bots.
 *
 * - `stance(view, ledger)`: how it weighs things now. See `USUAL`.
 * - `dealer(setup, ledger)`: makes its `deal(view)`. Without one it declines every offer.
 * - `insists(view, move, ledger)`: a move that it makes in place of its usual one.
 */
export function player({ stance: stanceAt, dealer, insists }) {
  return (setup) => {
    const ledger = new Ledger(setup.seats)
    let plan

    function usualMove(view) {
      const { prompt, round, rounds } = view
      const stance = inRound(view, { ...USUAL, ...stanceAt?.(view, ledger) })
      switch (prompt.kind) {
        case 'station':
          return station(view)
        case 'propose':
          return proposal(view, ledger, stance)
        case 'callVote':
          return votingOrder(view)
        case 'vote':
          return ballot(view, ledger, stance)
        case 'audit':
          return audit(view, ledger, stance)
        case 'playCards':
          return cardsToPlay(view)
        case 'chooseOrder':
          return { type: 'chooseOrder', go: 'last' }
        case 'turn':
          if (round < rounds && prompt.lieutenants) {
            return { type: 'buyLieutenants', count: prompt.lieutenants.max }
          }
          if (plan?.round !== round)
            plan = { round, ...planTurn(view, ledger, stance, setup.random) }
          return nextStep(view, stance, plan)
      }
    }

    return {
      observe: (event) => ledger.observe(event),
      deal: dealer?.(setup, ledger) ?? ((view) => answerOffer(view, () => false)),
      decide(view) {
        const move = usualMove(view)
        return insists?.(view, move, ledger) ?? move
      },
    }
  }
}
