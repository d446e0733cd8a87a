import { setTimeout } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import { use, type Hands } from '../support/hands'
import {
  draftDeal,
  id,
  look,
  offerFrom,
  openSection,
  send,
  shows,
  takeSide,
  type Sight,
} from './seat'

const PATIENCE_MS = 60_000
const PAUSE_MS = 25
const STATIONS = ['italy', 'central']

export const PLOTS = ['failedVote', 'betrayal', 'audit', 'attack', 'liquidation'] as const
type Plot = (typeof PLOTS)[number]

interface Direction {
  hands?: Hands
  /** What to bring about. A betrayal needs two pages. */
  plots?: readonly Plot[]
  /** Called with each draft laid out, just before it is confirmed. */
  observe?(moment: string, page: Page, sight: Sight): Promise<unknown>
  /** Stops before the first decision for which this holds. */
  until?(sight: Sight): boolean
}

/**
 * Chooses moves from what the pages show, and pursues each plot until it has happened:
 * - each page stands in Italy and C. Europe, which leaves one bot at most 27 votes and $15M;
 * - three pages outweigh that with 36 votes and $3M each, so the first Split fails, and any bot's;
 * - a page therefore has the chair, goes last, and holds the Auditor when the next meeting comes;
 * - and each Boss joins his Lieutenant, where he can attack, and where the Liquidator finds him.
 */
class Director {
  readonly plots: Set<Plot>
  readonly #ballots = new Set<string>()
  readonly #stationed = new Map<Page, number>()

  constructor(
    readonly pages: Page[],
    readonly direction: Direction,
  ) {
    this.plots = new Set(direction.plots)
  }

  async play(page: Page, sight: Sight) {
    const { hands, observe } = this.direction
    const acts = {
      tap: (selector: string) => use(page, selector, hands),
      confirm: async (moment: string, control = 'confirm') => {
        await observe?.(moment, page, sight)
        await send(page, control, hands)
      },
    }
    const { tap, confirm } = acts
    const { stage, seat } = sight
    if (stage === 'turn') return this.#takeTurn(page, sight, acts)
    if (stage === 'station') {
      const placed = this.#stationed.get(page) ?? 0
      this.#stationed.set(page, placed + 1)
      if (placed === STATIONS.length) return confirm('stop', 'stop')
      await tap(`[data-spot=${STATIONS[placed]}]`)
    } else if (stage === 'propose') {
      for (const face of [seat, seat === 0 ? 1 : 0]) await tap(`[data-face="${face}"]`)
    } else if (stage === 'vote') await this.#vote(page, sight)
    else if (stage === 'audit' && this.plots.delete('audit')) await tap('[data-face]')
    await confirm(stage)
  }

  async #vote(page: Page, sight: Sight) {
    const { hands, observe } = this.direction
    const { seat, round, chairman } = sight
    // Only a failed Split brings a second ballot in one round.
    const ballot = `${round}-${seat}`
    if (this.#ballots.has(ballot)) this.plots.delete('failedVote')
    this.#ballots.add(ballot)

    const payer = this.pages.find((other) => other !== page)
    const betrays = payer && this.plots.delete('betrayal')
    if (betrays) {
      await draftDeal(payer, seat, 'buy.voteFor', hands)
      await observe?.('deal', payer, sight)
      await send(payer, 'send', hands)
      const accept = `${offerFrom(this.pages.indexOf(payer))} ${id('accept')}`
      await page.waitForSelector(accept)
      await observe?.('offer', page, sight)
      await use(page, accept, hands)
      await page.waitForSelector(id('at-stake'))
    }
    const wantsChair = this.plots.has('audit') && chairman >= this.pages.length
    const against = betrays || wantsChair || this.plots.has('failedVote')
    await takeSide(page, against ? 'Against' : 'For', hands)
    if (against && round === 1)
      for (let bought = 0; bought < 3; bought++) await use(page, `.panel ${id('sum')} .more`, hands)
  }

  async #takeTurn(page: Page, sight: Sight, { tap, confirm }) {
    const { plots } = this
    const { hands, observe } = this.direction
    const hire = async (kind: string) => {
      const tile = `[data-hire=${kind}][data-open=true][aria-pressed=false]`
      if (await shows(page, tile)) await tap(tile)
    }
    const atWar = plots.has('attack') || plots.has('liquidation')
    const mayGoLast = sight.chairman === sight.seat || sight.chairman >= this.pages.length
    await observe?.('turn', page, sight)

    if (!(await shows(page, id('attack-panel'))) && (atWar || plots.has('audit'))) {
      await openSection(page, 'hire', hands)
      const more = `${id('lieutenants')} .more:not([aria-disabled])`
      if (atWar && (await shows(page, more))) await tap(more)
      if (plots.has('attack')) await hire('blueMuscle')
      if (plots.has('liquidation')) await hire('liquidator')
      if (plots.has('audit') && mayGoLast) await hire('auditor')
      await observe?.('hire', page, sight)
      await openSection(page, 'launder', hands)
      await observe?.('launder', page, sight)
      await openSection(page, 'move', hands)
      if (atWar && (await shows(page, '[data-spot=committee] [data-movable]'))) {
        await tap('[data-spot=committee]')
        await observe?.('targets', page, sight)
        const home = '[data-lit][data-spot=central]'
        if (await shows(page, '[data-lit]'))
          await tap((await shows(page, home)) ? home : '[data-lit]')
        await observe?.('assign', page, sight)
      }
      if (atWar && (await shows(page, id('to-attack')))) await confirm('plan', 'to-attack')
    }
    for (const plot of ['liquidation', 'attack'] as const) {
      const target = `[data-strike=${plot}]`
      if (!plots.has(plot) || !(await shows(page, target))) continue
      await tap(target)
      await confirm(plot)
      plots.delete(plot)
    }
    await confirm('end', 'end-turn')
  }
}

/** Plays for these pages, which sit in seat order, to the result screen. */
export async function playFamily(pages: Page[], direction: Direction = {}) {
  const director = new Director(pages, direction)
  let lastMove = Date.now()
  for (;;) {
    let over = 0
    let moved = false
    for (const page of pages) {
      const sight = await look(page)
      if (sight === 'over') over++
      else if (sight?.asked) {
        if (direction.until?.(sight)) return
        await director.play(page, sight)
        moved = true
      } else if (sight?.talking) {
        await direction.observe?.('talk', page, sight)
        await use(page, id('ready'), direction.hands)
        await page.waitForSelector(`${id('ready')}:not([aria-disabled])`, { state: 'detached' })
        moved = true
      }
    }
    if (over === pages.length) return
    if (moved) lastMove = Date.now()
    else if (Date.now() - lastMove > PATIENCE_MS) throw new Error('The game has stalled')
    else await setTimeout(PAUSE_MS)
  }
}
