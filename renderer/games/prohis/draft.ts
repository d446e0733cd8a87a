import { MOST_ANSWERS, pileOf, size, type Card } from '#engine/games/prohis/cards'
import type { Move, Prompt, View } from '#engine/games/prohis/schemas'
import type { Words } from '#renderer/table/contract'
import {
  bribeCards,
  bribeWorth,
  cardName,
  cardText,
  cargoWorth,
  money,
  turnsOver,
  words,
} from './words'

/** A move in the making. Nothing is sent until it is confirmed. */
export type Draft = Move | { type: 'draw'; from: null }

export const SHELVES = ['hand', 'warehouse'] as const
export type Shelf = (typeof SHELVES)[number]

/** A bribe before its first card. */
export const NO_CARDS: Draft = { type: 'offer', hand: [], warehouse: [] }

/** One way to answer the prompt, as the draft that it starts from. */
export interface Option {
  draft: Draft
  whyNot?: Words
}

export interface Confirmation {
  /** What the draft would do, or how to go on with it. */
  note: Words
  label: Words
  /** Missing while the draft cannot be sent. */
  move?: Move
}

const hasCards = ({ hand, warehouse }: View): boolean =>
  [hand, warehouse].some((pile) => pile && size(pile) > 0)

export function optionsFor(view: View): Option[] {
  const { prompt, convoy } = view
  const only = (allowed: unknown, draft: Draft, otherwise: string): Option =>
    allowed ? { draft } : { draft, whyNot: words(otherwise) }

  switch (prompt?.kind) {
    case 'turn':
      return [
        only(prompt.draw.length, { type: 'draw', from: null }, 'refusals.handFull'),
        only(prompt.ship, { type: 'ship', cards: [] }, 'whyNot.ship'),
        only(prompt.pass, { type: 'pass' }, 'refusals.tooEarlyToPass'),
      ]
    case 'secondDraw':
      return [{ draft: { type: 'draw', from: null } }, { draft: { type: 'stopDrawing' } }]
    case 'checkpoint': {
      const highest = prompt.controllers.at(-1)
      return [
        only(highest, { type: 'throw', controller: highest ?? 'lieutenant' }, 'whyNot.throw'),
        { draft: { type: 'wave' } },
      ]
    }
    case 'offer':
      return [
        only(hasCards(view), NO_CARDS, 'refusals.emptyBribe'),
        { draft: { type: 'offerNothing' } },
      ]
    case 'answer': {
      const offered = convoy?.stop?.offer ? bribeWorth(convoy.stop.offer) : 0
      const price = Math.min(offered + 2, prompt.price?.max ?? 0)
      return [
        only(prompt.accept, { type: 'accept' }, 'refusals.nothingOffered'),
        only(prompt.price, { type: 'namePrice', price }, 'refusals.noMoreHaggling'),
        { draft: { type: 'inspect' } },
      ]
    }
    default:
      return []
  }
}

/** The answer that the host already holds, which can still be changed. */
export function standingChoice({ prompt }: View): Move | null {
  if (prompt?.kind !== 'checkpoint' || !prompt.chosen) return null
  return prompt.chosen === 'wave' ? { type: 'wave' } : { type: 'throw', controller: prompt.chosen }
}

/** The cards that a draft has taken off a shelf. */
export function drafted(draft: Draft | null, shelf: Shelf): Card[] {
  if (draft?.type === 'offer') return draft[shelf]
  if (shelf === 'warehouse') return []
  if (draft?.type === 'ship') return draft.cards
  return draft?.type === 'throw' ? [draft.controller] : []
}

/**
 * The draft after a tap on one's own cards, if they can be tapped. It takes one more of that kind,
 * and when no more will go, puts them all back.
 */
export function afterTap(view: View, draft: Draft | null, shelf: Shelf, card: Card): Draft | null {
  const { prompt } = view
  const taken = drafted(draft, shelf)
  const next = (room: number): Card[] =>
    taken.length < room && pileOf(taken)[card] < (view[shelf]?.[card] ?? 0)
      ? [...taken, card]
      : taken.filter((other) => other !== card)

  if (prompt?.kind === 'offer') {
    const bribe = { hand: drafted(draft, 'hand'), warehouse: drafted(draft, 'warehouse') }
    return { type: 'offer', ...bribe, [shelf]: next(Infinity) }
  }
  if (shelf === 'warehouse') return null
  if (prompt?.kind === 'turn' && prompt.ship) {
    const cards = next(prompt.ship.max)
    return cards.length === taken.length ? null : { type: 'ship', cards }
  }
  const controller = prompt?.kind === 'checkpoint' && prompt.controllers.find((own) => own === card)
  return controller ? { type: 'throw', controller } : null
}

/** Speaks only of the options that are open. */
function purposeOf(view: View, prompt: Prompt): string {
  switch (prompt.kind) {
    case 'turn':
      if (prompt.draw.length === 0) return prompt.ship ? 'onlyShip' : 'onlyPass'
      return prompt.ship ? 'turn' : 'onlyDraw'
    case 'checkpoint':
      return prompt.controllers.length > 0 ? 'checkpoint' : 'onlyWave'
    case 'offer':
      return hasCards(view) ? 'offer' : 'noBribe'
    case 'answer':
      if (prompt.accept) return prompt.price ? 'answer' : 'answerLast'
      return prompt.price ? 'answerNothing' : 'onlyInspect'
    default:
      return prompt.kind
  }
}

export function confirmation(view: View, draft: Draft | null): Confirmation {
  const { prompt, convoy } = view
  const unfinished = (key: string): Confirmation => ({
    note: words(`purpose.${key}`),
    label: words('confirm.unfinished'),
  })
  if (!prompt) return unfinished('waiting')
  if (!draft) return unfinished(purposeOf(view, prompt))
  if (JSON.stringify(draft) === JSON.stringify(standingChoice(view))) return unfinished('sent')

  const ready = (move: Move, blanks?: Words['blanks'], note: string = move.type): Confirmation => ({
    note: words(`draft.${note}`, blanks),
    label: words(`confirm.${move.type}`, blanks),
    move,
  })
  const stop = convoy?.stop
  const crates = (card: Card): Words =>
    words('crates', { count: Math.min(turnsOver(card), convoy?.turned.length ?? 0) })

  switch (draft.type) {
    case 'draw': {
      if (draft.from === null) return unfinished('draw')
      const card = draft.from === 'deck' ? null : view.display[draft.from]
      return card ? { ...ready(draft), note: cardText(card) } : ready(draft)
    }
    case 'ship': {
      const { cards } = draft
      if (prompt.kind !== 'turn' || !prompt.ship || cards.length < prompt.ship.min)
        return unfinished('ship')
      const informant = cards.some(turnsOver) ? 'shipInformant' : 'smuggle'
      const blanks = { count: cards.length, worth: money(cargoWorth(cards)) }
      return ready(draft, blanks, cards.includes('illegal') ? informant : 'ship')
    }
    case 'throw':
      return ready(draft, { card: cardName(draft.controller), crates: crates(draft.controller) })
    case 'offer':
      if (bribeCards(draft).length === 0) return unfinished('bribe')
      return ready(draft, { bribe: money(bribeWorth(draft)) })
    case 'accept':
      return ready(draft, { bribe: money(stop?.offer ? bribeWorth(stop.offer) : 0) })
    case 'namePrice':
      return ready(draft, { price: money(draft.price), count: MOST_ANSWERS - (stop?.answers ?? 0) })
    case 'inspect':
      return ready(draft, stop ? { crates: crates(stop.controller) } : {})
    default:
      return ready(draft)
  }
}
