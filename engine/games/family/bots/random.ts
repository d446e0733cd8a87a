import { at } from '#engine/core/at'
import type { Bot, BotSetup } from '#engine/core/bot'
import { everySeat, type Seat } from '#engine/core/game'
import { between, pick, sample, type Random } from '#engine/core/random'
import { targetsOf } from '../assign'
import { AREAS, HIRELINGS } from '../board'
import type { Assignment, Event, Move, PromptOf, Range, View } from '../schemas'
import { lossesRefusal } from '../war'

function someOf<Item>(random: Random, items: readonly Item[]): Item[] {
  return items.filter(() => random() < 0.5)
}

/** Mostly near the low end, so that a random player does not beggar itself at once. */
function modest(random: Random, { min, max }: Range): number {
  return between(random, min, random() < 0.1 ? max : Math.min(max, min + 3))
}

function randomDraft({ pieces, houseRules }: View, seat: Seat, random: Random): Assignment[] {
  const draft: Assignment[] = []
  for (const { id, owner } of pieces) {
    if (owner !== seat || random() < 0.5) continue
    const targets = targetsOf(pieces, seat, draft, id, houseRules)
    if (targets.length > 0) draft.push({ piece: id, to: pick(random, targets) })
  }
  return draft
}

/** Goes through the open steps in order, and takes each with an even chance. */
function randomStep(view: View, seat: Seat, prompt: PromptOf<'turn'>, random: Random): Move {
  const takes = (): boolean => random() < 0.5
  const { lieutenants, muscle, launder, attacks, liquidate } = prompt
  if (lieutenants && takes()) return { type: 'buyLieutenants', count: modest(random, lieutenants) }
  if (muscle.length > 0 && takes()) return { type: 'hireMuscle', piece: pick(random, muscle).piece }
  for (const hireling of HIRELINGS) {
    const range = prompt[hireling]
    if (range && takes()) return { type: 'hire', hireling, price: modest(random, range) }
  }
  if (prompt.official && takes()) return { type: 'bribeOfficial' }
  if (launder && (prompt.mustLaunder || takes())) {
    return { type: 'launder', sum: between(random, launder.min, launder.max) }
  }
  if (prompt.assign && takes()) return { type: 'assign', draft: randomDraft(view, seat, random) }
  if (liquidate.length > 0 && takes()) return { type: 'liquidate', victim: pick(random, liquidate) }
  if (attacks.length === 0 || takes()) return { type: 'endTurn' }
  const attack = pick(random, attacks)
  const spare = sample(random, attack.expendable)
  const losses: number[] = []
  while (lossesRefusal(view.pieces, attack, losses)) losses.push(at(spare, losses.length))
  return { type: 'attack', area: attack.area, rival: attack.rival, losses }
}

/** Any kind of move that the prompt offers has a chance. */
export function randomMove(view: View, random: Random): Move {
  const { prompt, seat } = view
  if (!prompt || seat === null) throw new Error('This seat has not been asked')
  switch (prompt.kind) {
    case 'station':
      return random() < 0.125
        ? { type: 'stopStationing' }
        : { type: 'station', area: pick(random, AREAS) }
    case 'propose': {
      const cards = sample(random, prompt.cards, between(random, 2, 3))
      const shares = sample(random, everySeat(view.cash.length), 2).map((seat, index) => ({
        seat,
        cards: index === 0 ? cards.slice(0, 1) : cards.slice(1),
      }))
      return { type: prompt.floats > 0 && random() < 0.25 ? 'float' : 'propose', shares }
    }
    case 'callVote':
      return { type: 'callVote', order: sample(random, prompt.voters) }
    case 'vote': {
      const side = pick(random, ['for', 'against', 'abstain'] as const)
      if (side === 'abstain') return { type: 'abstain' }
      const officials = someOf(random, prompt.officials)
      return { type: 'vote', side, officials, spend: modest(random, prompt.spend) }
    }
    case 'audit':
      return random() < 0.5
        ? { type: 'holdAuditor' }
        : { type: 'sendAuditor', victim: pick(random, prompt.victims) }
    case 'playCards':
      return { type: 'playCards', cards: someOf(random, prompt.playable) }
    case 'chooseOrder':
      return { type: 'chooseOrder', go: pick(random, ['first', 'last'] as const) }
    case 'turn':
      return randomStep(view, seat, prompt, random)
  }
}

function randomDeal({ standing, seat, offers, cash }: View, random: Random): Move | undefined {
  if (!standing || seat === null) return undefined
  const received = offers.find(({ to }) => to === seat)
  // It sleeps on some offers, so that they are also replaced, withdrawn and left to lapse.
  if (received && random() < 0.5) {
    const { from, id } = received
    const accepts = standing.accept.includes(from) && random() < 0.5
    return { type: accepts ? 'accept' : 'decline', from, offer: id }
  }
  const made = offers.find(({ from }) => from === seat)
  if (made && random() < 0.1) return { type: 'withdraw', to: made.to, offer: made.id }
  if (standing.left === 0 || random() > 0.04) return undefined

  const rival = (seat + between(random, 1, cash.length - 1)) % cash.length
  const [own, theirs] = [at(standing.promises, seat), at(standing.promises, rival)]
  if (own.length > 0 && theirs.length > 0 && random() < 0.25) {
    const [promise, inReturn] = [pick(random, own), pick(random, theirs)]
    return { type: 'offerExchange', to: rival, promise, inReturn }
  }
  const [payer, promiser] = random() < 0.5 ? [seat, rival] : [rival, seat]
  if (at(cash, payer) === 0) return undefined
  const sum = modest(random, { min: 1, max: at(cash, payer) })
  if (payer === seat && random() < 0.2) return { type: 'give', to: rival, sum }
  const promises = at(standing.promises, promiser)
  if (promises.length === 0) return undefined
  return { type: 'offer', payer, promiser, sum, promise: pick(random, promises) }
}

export function randomBot({ random }: BotSetup): Bot<View, Move, Event> {
  return { decide: (view) => randomMove(view, random), deal: (view) => randomDeal(view, random) }
}
