import { positionOf } from '#engine/games/family/bots/strategy'
import { dealWorth, dollarWorth } from '#engine/games/family/bots/pricing'
import { DECIDED_AT } from '#engine/games/family/promises'
import { oneTrick } from './shared/one-trick'

/** It asks this part of what a promise is worth to its buyer, so as to be accepted. */
const CUT = 0.4

/** Takes every bribe, touts its promises to all whom it has not yet cheated, and heeds none. */
export default function bribeAndBetray(setup) {
  const { seat } = setup
  const bot = oneTrick({})(setup)
  const cheated = new Set()
  const touted = new Set()
  const unbound = (view) => ({ ...view, deals: view.deals.filter((d) => d.promiser !== seat) })

  function tout(view) {
    if (!view.prompt || view.standing.left === 0) return
    const due = view.standing.promises[seat].filter((kind) => DECIDED_AT[kind] === view.prompt.kind)
    for (const [payer, cash] of view.cash.entries()) {
      const occasion = `${view.prompt.id} ${payer}`
      if (due.length === 0 || payer === seat || cheated.has(payer) || touted.has(occasion)) continue
      touted.add(occasion)
      const { world } = positionOf(unbound(view), bot.memory)
      for (const promise of due) {
        const deal = { payer, promiser: seat, promise, sum: 0 }
        const value = dealWorth(world, payer, deal) / dollarWorth(world, payer, deal)
        const sum = Math.floor(Math.min(CUT * value, cash / 3))
        if (sum >= 2) return { type: 'offer', ...deal, sum }
      }
    }
  }

  return {
    observe(event) {
      bot.observe(event)
      const lied = event.type === 'judged' && !event.kept && event.deal.promiser === seat
      if (lied) cheated.add(event.deal.payer)
    },
    deal(view) {
      const offer = view.offers.find(({ to }) => to === seat)
      if (!offer) return tout(view)
      if (offer.promiser !== seat) return bot.deal(view)
      const type = view.standing.accept.includes(offer.from) ? 'accept' : 'decline'
      return { type, from: offer.from, offer: offer.id }
    },
    decide: (view) => bot.decide(unbound(view)),
  }
}
