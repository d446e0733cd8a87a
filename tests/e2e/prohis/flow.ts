import type { Page } from '@playwright/test'
import { HAND_LIMIT, type Card } from '#engine/games/prohis/cards'
import type { Hands } from '../support/hands'
import { confirm, draft, look, type Control, type Sight } from './seat'

const PATIENCE_MS = 60_000
const PAUSE_MS = 25

type Plot = 'informant' | 'seizure' | 'bribe'

const load = (cards: Card[]): Control[] => cards.map((card) => ({ pick: `hand-${card}` }))

/**
 * Chooses moves from what the pages show. With every seat under its direction, any deal has an
 * informant, a seizure and a bribe, since no outcome is left to the shuffle:
 * - a convoy of a Captain and an Inspector can only turn up an informant;
 * - of two goods, one of them illegal, a Captain or an Inspector may turn both;
 * - and all other convoys are waved through, so that controllers stay in hand for these.
 */
export class Director {
  readonly #plots: Set<Plot>
  /** The latest convoy of each seat that is directed. Null for one with no plot. */
  readonly #convoys = new Map<number, Plot | null>()
  #haggled = false

  /** With no plots, it draws until the hand is full and then ships. */
  constructor(plots: Plot[] = ['informant', 'seizure', 'bribe']) {
    this.#plots = new Set(plots)
  }

  choose(sight: Sight): Control[] {
    const { phase, options, picks, turn } = sight
    const plot = this.#convoys.get(turn)
    switch (phase) {
      case 'turn':
        return this.#ship(sight) ?? this.#draw(sight)
      case 'secondDraw':
        return this.#draw(sight)
      case 'checkpoint':
        // A bot's convoy is stopped too, so that a page among bots gets to be the officer.
        return [{ option: plot !== null && options.includes('throw') ? 'throw' : 'wave' }]
      case 'offer':
        return plot === 'bribe' && picks.length > 0
          ? [{ pick: picks[0] }]
          : [{ option: 'offerNothing' }]
      case 'answer':
        if (plot !== 'bribe' || !options.includes('accept')) return [{ option: 'inspect' }]
        if (this.#haggled || !options.includes('namePrice')) return [{ option: 'accept' }]
        this.#haggled = true
        return [{ option: 'namePrice' }]
      default:
        return [{ pick: picks[0] }]
    }
  }

  /** Illegal goods first, which the seizure needs. */
  #draw({ display, picks }: Sight): Control[] {
    const slot = `draw-${Math.max(0, display.indexOf('illegal'))}`
    const pick = picks.includes(slot) ? slot : picks.find((name) => name.startsWith('draw'))
    return [{ pick }]
  }

  #ship({ hand, seat }: Sight): Control[] | undefined {
    const cargo = hand.filter((card) => card !== 'captain' && card !== 'inspector')
    const goods = cargo.filter((card) => card !== 'lieutenant')
    const convoys: Record<Plot, Card[] | false> = {
      informant: hand.includes('captain') && hand.includes('inspector') && ['captain', 'inspector'],
      seizure: goods.length > 1 && goods.includes('illegal') && goods.slice(-2),
      bribe: cargo.length > 1 && hand.length > 2 && cargo.slice(0, 2),
    }
    const plot = [...this.#plots].find((name) => convoys[name]) ?? null
    this.#convoys.set(seat, plot)
    if (plot) {
      this.#plots.delete(plot)
      return load(convoys[plot] || [])
    }
    if (hand.length < HAND_LIMIT) return undefined
    return load((cargo.length > 1 ? cargo : hand).slice(0, 4))
  }
}

export interface Flow {
  hands?: Hands
  /** Pass the same one to go on with a game that `until` has stopped. */
  director?: Pick<Director, 'choose'>
  /** Called with each move drafted and not yet confirmed. */
  onDraft?(page: Page, sight: Sight, controls: Control[]): Promise<void>
  /** Stops, with nothing drafted, at the first awaited prompt of which this is true. */
  until?(sight: Sight): boolean
}

/** Answers the page's prompt, if the table awaits it. False if it does not. */
export async function playPrompt(page: Page, flow: Flow = {}) {
  const sight = await look(page)
  if (!sight || sight === 'over' || !sight.asked) return false
  await answer(page, sight, { director: new Director(), ...flow })
  return true
}

async function answer(page: Page, sight: Sight, { hands, director, onDraft }: Flow) {
  const controls = director.choose(sight)
  await draft(page, controls, hands)
  await onDraft?.(page, sight, controls)
  await confirm(page, sight.asked, hands)
}

/** Plays these pages' seats until all show the result. Returns the page that `until` stopped at. */
export async function playProhis(pages: Page[], given: Flow = {}) {
  const flow = { director: new Director(), ...given }
  for (let lastMove = Date.now(); Date.now() - lastMove < PATIENCE_MS;) {
    const sights = await Promise.all(pages.map(look))
    if (sights.every((sight) => sight === 'over')) return undefined
    const next = sights.findIndex((sight) => sight !== 'over' && sight?.asked)
    if (next < 0) {
      await pages[0].waitForTimeout(PAUSE_MS)
      continue
    }
    const sight = sights[next] as Sight
    if (flow.until?.(sight)) return pages[next]
    await answer(pages[next], sight, flow)
    lastMove = Date.now()
  }
  throw new Error('None of these pages has been asked for a minute, and the game is not over')
}

/** Waves every convoy through until the page's first turn, so that it still has the hand it was dealt. */
export function untilFirstTurn(page: Page, hands?: Hands) {
  const director = { choose: () => [{ option: 'wave' }] }
  return playProhis([page], { hands, director, until: ({ phase }) => phase === 'turn' })
}
