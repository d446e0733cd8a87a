// A whole player, whose habits are set by a style.
import { at } from '#engine/core/at'
import type { BotMaker } from '#engine/core/bot'
import { everySeat, type Seat } from '#engine/core/game'
import { AREAS, bossOf, lieutenantsAt, MAP, seatsIn } from '#engine/games/family/board'
import type { Area, PromiseKind } from '#engine/games/family/board'
import { isOfficial } from '#engine/games/family/cards'
import type { Event, Move, PromptOf, View } from '#engine/games/family/schemas'
import { cheapestLosses } from '#engine/games/family/war'
import { answer, ask, auditVictim, bid } from './bargains'
import { bestOf, estimates, rivalries, SeenCards, sum } from './estimates'
import { harmOfEviction, isStillToMove, planMap, type Aims, type Plan } from './map-plan'
import { VoteCount, type Politics } from './vote-count'

export interface Style extends Politics {
  /** What a vote on the board is worth in $M, for each round that is left. */
  voteWorth: number
  /** What it is worth to cost the rivals $1M. */
  spite: number
  /** The chance that a rival who has yet to move attacks a lone Lieutenant. */
  danger: number
  /** What each further point of strength multiplies that chance by. */
  daunting: number
  /** The part of its income that a rival's peace is expected to save. */
  peaceWorth: number
  /** The cash kept back for votes, for each round that is left, if no Auditor threatens it. */
  warChest: number
  /** The part of the Auditor's worth that it will pay. */
  auditorBid: number
  /** In how many of the last rounds it breaks any promise that is in its way. */
  lyingRounds: number
  /** The part of a promise's worth that it will pay. */
  generosity: number
  /** Whether it asks money for what it was going to do anyway. */
  sells: boolean
  buys: PromiseKind[]
}

export function playerOf(style: Style): BotMaker<View, Move, Event> {
  return ({ seat, seats, random }) => {
    const seen = new SeenCards(seats)
    const rivals = everySeat(seats).filter((one) => one !== seat)
    const tries = new Map<string, number>()
    let plan: (Plan & { victim?: Seat }) | undefined

    let keepsWord = true

    const countOf = (view: View): VoteCount => new VoteCount(view, estimates(view, seen), style)

    /** The rivals who are owed this promise, if it is to be kept. */
    function owed({ deals }: View, promise: PromiseKind): Seat[] {
      const own = deals.filter((deal) => deal.promiser === seat && deal.promise === promise)
      return keepsWord ? own.map(({ payer }) => payer) : []
    }

    function station(view: View, left: number): Move {
      if (left === 1) return { type: 'stopStationing' }
      const { rackets } = at(estimates(view, seen), seat)
      const worth = (area: Area): number => {
        const { income, votes, bases } = MAP[area]
        const there = seatsIn(view.pieces, area)
        const own = lieutenantsAt(view.pieces, seat, area)
        const others = sum(rivals.map((rival) => lieutenantsAt(view.pieces, rival, area)))
        const control = own === others ? 7 * style.voteWorth * votes : 0
        return control + (own ? 0 : income / (there.length + 1) + (bases.length * sum(rackets)) / 4)
      }
      return { type: 'station', area: bestOf(AREAS, worth) }
    }

    /** Plans the turn as things stand, and again without each Boss that could be killed first. */
    function planTurn(view: View, prompt: PromptOf<'turn'>): Plan & { victim?: Seat } {
      const table = estimates(view, seen)
      const roundsLeft = view.rounds - view.round
      const aims: Aims = {
        voteWorth: style.voteWorth * roundsLeft,
        presenceWorth: 1.5 * (3 + roundsLeft),
        spite: rivalries(view, table, seat).map((part) => part * style.spite),
        danger: style.danger,
        daunting: style.daunting,
        spared: owed(view, 'peace'),
      }
      let best: Plan & { victim?: Seat } = planMap(view, table, aims, random)
      const price = view.hirelings.liquidator?.employer === seat ? 1 : prompt.liquidator?.min
      for (const victim of rivals) {
        const boss = bossOf(view.pieces, victim)
        if (!price || !boss.place || boss.place === 'committee') continue
        if ([...aims.spared, ...view.sheltered].includes(victim)) continue
        const isAlone = lieutenantsAt(view.pieces, victim, boss.place) === 0
        const harm = 4 + (isAlone ? harmOfEviction(view, table, victim, boss.place) : 0)
        if (at(aims.spite, victim) < 0.25 && !isAlone) continue
        const pieces = view.pieces.map((one) => (one === boss ? { ...one, place: null } : one))
        const cash = view.cash.map((held, one) => (one === seat ? Math.max(0, held - price) : held))
        const other = planMap({ ...view, pieces, cash }, table, aims, random)
        other.value += harm * at(aims.spite, victim) - price
        if (other.value > best.value) best = { ...other, victim }
      }
      return best
    }

    function wantsAuditor(view: View, price: number): boolean {
      const cash = at(view.cash, seat)
      const minds = rivalries(view, estimates(view, seen), seat)
      const later = rivals.filter((rival) => isStillToMove(view, rival))
      const harms = rivals.map(
        (rival) => at(minds, rival) * at(view.cash, rival) * (later.includes(rival) ? 0.3 : 1),
      )
      const shelter = view.hirelings.auditor ? 0.12 * cash : 0
      const ifKept = style.spite * Math.max(...harms) + shelter + (view.rounds - view.round) / 2
      return price <= style.auditorBid * (cash / 15 + ifKept * 0.6 ** later.length)
    }

    function toLaunder(view: View, most: number): number {
      const roundsLeft = view.rounds - view.round
      const employer = view.hirelings.auditor?.employer
      const later = rivals.filter((rival) => isStillToMove(view, rival)).length
      const safety = employer !== undefined && employer !== seat ? 0.3 : 0.7 ** later
      const reserve = roundsLeft > 2 ? style.warChest * roundsLeft * safety : 0
      const spare = (at(view.cash, seat) - reserve) / (employer === seat ? 1 : 1.1)
      return Math.min(most, Math.floor(spare))
    }

    function takeTurn(view: View, prompt: PromptOf<'turn'>): Move {
      const { lieutenants, liquidator, auditor, launder } = prompt
      if (view.round === view.rounds)
        return launder ? { type: 'launder', sum: launder.max } : { type: 'endTurn' }
      if (lieutenants) return { type: 'buyLieutenants', count: lieutenants.max }
      const { places, attacks, victim } = (plan ??= planTurn(view, prompt))
      const muscle = prompt.muscle.find(({ piece }) => places.get(piece))
      if (muscle) return { type: 'hireMuscle', piece: muscle.piece }
      if (liquidator && victim !== undefined)
        return { type: 'hire', hireling: 'liquidator', price: liquidator.min }
      const isAffordable = auditor && auditor.min + 3 <= at(view.cash, seat)
      if (isAffordable && wantsAuditor(view, auditor.min))
        return { type: 'hire', hireling: 'auditor', price: auditor.min }
      if (prompt.official) return { type: 'bribeOfficial' }
      const laundered = launder ? toLaunder(view, launder.max) : 0
      if (launder && (laundered >= 5 || prompt.mustLaunder))
        return { type: 'launder', sum: Math.max(launder.min, laundered) }
      const draft = view.pieces.flatMap(({ id, owner, place }) => {
        const to = places.get(id)
        return owner === seat && to && to !== place ? [{ piece: id, to }] : []
      })
      if (prompt.assign && draft.length > 0) return { type: 'assign', draft }
      if (victim !== undefined && prompt.liquidate.includes(victim))
        return { type: 'liquidate', victim }
      const attack = prompt.attacks.find(({ area, rival }) =>
        attacks.some((one) => one.area === area && one.rival === rival),
      )
      if (!attack) return { type: 'endTurn' }
      const { area, rival } = attack
      return { type: 'attack', area, rival, losses: cheapestLosses(view.pieces, attack) }
    }

    function decide(view: View): Move {
      keepsWord = view.round <= view.rounds - style.lyingRounds
      const prompt = view.prompt as NonNullable<View['prompt']>
      const split = view.meeting?.split ?? { shares: [], kept: false }
      switch (prompt.kind) {
        case 'station':
          return station(view, prompt.left)
        case 'propose': {
          const payers = owed(view, 'name')
          const shares = countOf(view).proposal(prompt.cards, payers.length > 0 ? payers : rivals)
          return { type: 'propose', shares }
        }
        case 'callVote':
          return { type: 'callVote', order: countOf(view).order(prompt.voters, split) }
        case 'vote': {
          const { side, spend } = bestOf(countOf(view).ballots(split), (one) => {
            const isOwed = owed(view, one.side === 'for' ? 'voteFor' : 'voteAgainst').length > 0
            return one.value + (isOwed ? 1000 : 0)
          })
          return { type: 'vote', side, spend, officials: prompt.officials }
        }
        case 'audit': {
          const victims = prompt.victims.filter((one) => !owed(view, 'noAudit').includes(one))
          const rich = victims.filter((one) => at(view.cash, one) >= 8)
          if (rich.length === 0) return { type: 'holdAuditor' }
          return {
            type: 'sendAuditor',
            victim: auditVictim(view, estimates(view, seen), seat, rich),
          }
        }
        case 'playCards': {
          const cashesIn = view.round >= view.rounds - 1
          const cards = prompt.playable.filter((card) => cashesIn || !isOfficial(card))
          return { type: 'playCards', cards }
        }
        case 'chooseOrder':
          return { type: 'chooseOrder', go: 'last' }
        case 'turn':
          return takeTurn(view, prompt)
      }
    }

    let dealtAt = ''
    function deal(view: View): Move | undefined {
      const offer = view.offers.find(({ to }) => to === seat)
      const moment = [
        view.round,
        view.stage,
        view.chairman,
        view.turn?.seat,
        view.prompt?.id,
        !plan,
      ].join()
      if (!offer && (moment === dealtAt || !view.standing?.left || view.offers.length > 0)) return
      const table = estimates(view, seen)
      const count = new VoteCount(view, table, style)
      const market = { ...style, view, table, count, keepsWord }
      if (offer) return answer(market, offer)
      const isLeftAlone = (one: Seat): boolean =>
        !!plan && plan.victim !== one && plan.attacks.every(({ rival }) => rival !== one)
      const move =
        bid(market, style.buys, tries) ??
        (style.sells ? ask(market, rivals.filter(isLeftAlone), tries) : undefined)
      if (!move) dealtAt = moment
      return move
    }

    return {
      observe(event) {
        seen.observe(event)
        if (event.type === 'turnBegan') plan = undefined
        // A peace sold in mid-turn must still be kept.
        if (event.type === 'agreed' && plan && keepsWord) {
          const parties = [event.deal.payer, event.deal.promiser]
          if (!parties.includes(seat)) return
          plan.attacks = plan.attacks.filter(({ rival }) => !parties.includes(rival))
          if (parties.includes(plan.victim ?? seat)) plan.victim = undefined
        }
      },
      decide,
      deal,
    }
  }
}
