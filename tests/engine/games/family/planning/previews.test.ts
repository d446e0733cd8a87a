// A preview is made from one seat's view. Here each is held against what the true game then does.
import { describe, expect, test } from 'vitest'
import { afterDraft, draftRefusal } from '#engine/games/family/assign'
import { AREAS, isMuscle, PLACES } from '#engine/games/family/board'
import { isOfficial } from '#engine/games/family/cards'
import { family } from '#engine/games/family/index'
import { attackOptions, previewAttack } from '#engine/games/family/planning/attacks'
import { lostBossThisRound } from '#engine/games/family/planning/dry-run'
import { threatsTo } from '#engine/games/family/planning/exposure'
import { EMPTY_PLAN, previewPlan } from '#engine/games/family/planning/plan'
import { mayGoUnpaid } from '#engine/games/family/planning/treasury'
import { possibleAttacks } from '#engine/games/family/war'
import { botsOf, randomOf, throughJson } from '../../../seeded'
import { newGame } from '../position'

const GAMES = [1, 2, 3, 4]

/** Much of it is impossible, as a plan is after the rivals have played. */
function randomPlan({ pieces, seat }, random) {
  const some = (items, chance) => items.filter(() => random() < chance)
  const one = (items) => items[Math.floor(random() * items.length)]
  const own = pieces.filter((piece) => piece.owner === seat)
  const hired = some(pieces.filter(isMuscle), 0.4)
  const lost = own.filter(({ kind, place }) => kind === 'lieutenant' && !place)
  return {
    lieutenants: some(lost, 0.8).map(({ id }) => id),
    muscle: hired.map(({ id, kind, owner }) => ({
      piece: id,
      price: (kind === 'redMuscle' ? 3 : 1) * (owner === null ? 1 : 2),
    })),
    liquidator: one([null, null, 3, 6]),
    auditor: one([null, null, null, 5, 8]),
    official: random() < 0.2,
    launder: one(['most', 0, 0, 3, 500]),
    moves: some([...own, ...hired], 0.7).map(({ kind, owner, place }) => ({
      kind,
      from: (owner === seat && place) || 'committee',
      to: one(PLACES),
    })),
  }
}

/** Plays a game in which `takeTurn` plays every turn up to its end, and random bots all else. */
function playGame(number, takeTurn, beforeMove = () => {}) {
  const seats = 3 + (number % 3)
  const houseRules = number % 2 === 0
  const game = newGame(seats, { noShelter: houseRules, spentRackets: houseRules }, number)
  const bots = botsOf(family, seats, number)
  for (let { awaited } = game.view(); awaited.length > 0; { awaited } = game.view()) {
    const [seat] = awaited
    const isTurn = game.view().stage === 'turn'
    if (isTurn) takeTurn(game, seat)
    const move = isTurn ? { type: 'endTurn' } : bots[seat].decide(game.view(seat))
    const { type, ...fields } = beforeMove(game, seat, move) ?? move
    game.play(seat, type, fields)
  }
}

const send = (game, seat, { type, ...fields }) => game.play(seat, type, fields)

/** As the page does it: each step comes from the stored plan and the view at that moment. */
function commit(game, seat, preview) {
  const plan = throughJson({ ...preview.plan, launder: preview.launder.sum })
  const sent = []
  for (let left = preview; left.steps.length > 0; left = previewPlan(game.view(seat), plan)) {
    sent.push(left.steps[0])
    send(game, seat, left.steps[0])
    expect(previewPlan(game.view(seat), plan).spoilt).toEqual([])
  }
  return sent
}

describe.each(GAMES)('in random game %i', (number) => {
  test('a plan and an attack do what their previews say', () => {
    const random = randomOf(number)
    let attacks = 0
    playGame(number, (game, seat) => {
      const view = game.view(seat)
      const preview = previewPlan(view, randomPlan(view, random))
      expect(game.view(seat), 'the view is left alone').toEqual(view)
      expect(commit(game, seat, preview)).toEqual(preview.steps)
      if (game.prompt(seat).assign) game.play(seat, 'assign', { draft: [] })
      const { cash, laundered, pieces, prompt, turn } = game.view(seat)
      expect(preview.outlook).toMatchObject({ cash: cash[seat], laundered: laundered[seat] })
      expect(preview.attacks).toEqual(attackOptions({ pieces }, prompt))
      const gone = preview.deserters.map(({ id }) => id)
      const own = (all) => all.filter(({ owner }) => owner === seat)
      if (turn.step === 'war')
        expect(own(pieces)).toEqual(
          own(afterDraft(preview.pieces, preview.draft)).filter(({ id }) => !gone.includes(id)),
        )

      for (const { rival, area, attack } of preview.attacks) {
        const losses = attack?.expendable.filter(() => random() < 0.6)
        const move = attack
          ? { type: 'attack', area, rival, losses }
          : { type: 'liquidate', victim: rival }
        const before = game.view(seat)
        const result = previewAttack(before, move)
        expect(result === null).toBe(typeof game.match.try(seat, move) === 'string')
        if (!result) continue
        const after = send(game, seat, move).view().pieces
        expect(result.lost).toEqual(before.pieces.filter((p) => p.place && !after[p.id].place))
        attacks++
      }
    })
    expect(attacks).toBeGreaterThan(0)
  })

  test('a plan previewed just before its turn is previewed the same in it', () => {
    const random = randomOf(number)
    let early
    playGame(number, (game, seat) => {
      const preview = previewPlan(
        game.view(seat),
        early?.plan ?? randomPlan(game.view(seat), random),
      )
      const comparable = ({ offered, ...rest }) => ({ ...rest, offered: { ...offered, id: 0 } })
      if (early) expect(comparable(preview)).toEqual(comparable(early.preview))
      commit(game, seat, preview)
      if (game.prompt(seat).assign) game.play(seat, 'assign', { draft: [] })
      const [victim] = game.prompt(seat).liquidate
      if (victim !== undefined) game.play(seat, 'liquidate', { victim })

      const { order, step } = game.view().turn
      const next = order[order.indexOf(seat) + 1]
      early = undefined
      if (next === undefined || step !== 'war') return
      const { view, events } = game.match.report(next)
      const plan = randomPlan(view, random)
      early = { plan, preview: previewPlan(view, plan, lostBossThisRound(events, next)) }
    })
  })

  test('the last turn’s outlook is the next round’s votes and income', () => {
    const random = randomOf(number)
    let last
    let checked = 0
    playGame(
      number,
      (game, seat) => {
        const preview = previewPlan(game.view(seat), randomPlan(game.view(seat), random))
        commit(game, seat, preview)
        last = { seat, hand: game.view(seat).hand, ...preview.outlook }
      },
      (game, seat, move) => {
        const { prompt, meeting } = game.view(seat)
        if (prompt.kind === 'callVote' && last)
          expect(prompt.voters.includes(last.seat)).toBe(last.votes !== null)
        if (prompt.kind === 'vote' && seat === last?.seat && !meeting.split.kept) {
          const plain = { type: 'vote', side: 'for', officials: [], spend: 0 }
          const told = game.told('voted').length
          last.check = () => expect(game.told('voted')[told].vote.weight.total).toBe(last.votes)
          return plain
        }
        if (prompt.kind === 'playCards' && seat === last?.seat) {
          const cards = prompt.playable.filter((c) => !isOfficial(c) && last.hand.includes(c))
          return { type: 'playCards', cards }
        }
        if (move.type !== 'chooseOrder' || !last) return move
        last.check?.()
        const { areas, cards } = game.told('income').at(-1).takings[last.seat]
        const sums = [
          ...areas.map((a) => a.share + a.remainder),
          ...cards.map((c) => c.pays / c.times),
        ]
        expect(sums.reduce((total, sum) => total + sum, 0)).toBe(last.income)
        checked++
      },
    )
    expect(checked).toBe(10)
  })

  test('an area is exposed exactly when a rival can attack it after two moves or fewer', () => {
    const random = randomOf(number)
    playGame(number, (game, seat) => {
      const view = game.view(seat)
      const { pieces } = view
      const rivals = pieces.filter(({ owner, place }) => place && owner !== seat)
      const groups = rivals.flatMap((a) =>
        rivals.filter((b) => b.owner === a.owner && b.id >= a.id).map((b) => [...new Set([a, b])]),
      )
      const needs = (area) => {
        const sizes = groups.flatMap((group) => {
          const [{ owner }] = group
          const draft = group
            .filter((p) => p.place !== area)
            .map((p) => ({ piece: p.id, to: area }))
          if (draftRefusal(pieces, owner, draft, view.houseRules)) return []
          const attacks = possibleAttacks({ ...view, pieces: afterDraft(pieces, draft) }, owner)
          return attacks.some((a) => a.area === area && a.rival === seat) ? [draft.length] : []
        })
        return sizes.length > 0 ? [[area, Math.min(...sizes)]] : []
      }
      expect(threatsTo(view, seat).map((threat) => [threat.area, threat.needs])).toEqual(
        AREAS.flatMap(needs),
      )
      commit(game, seat, previewPlan(view, randomPlan(view, random)))
    })
  })

  test('a treasury that cannot pay was warned of', () => {
    const views = new Map()
    let bills = 0
    playGame(
      number,
      (game, seat) => commit(game, seat, previewPlan(game.view(seat), EMPTY_PLAN)),
      (game, seat, move) => {
        if (move.type === 'playCards') views.set(game.view(seat), move.cards)
        if (move.type !== 'chooseOrder') return
        const { bill } = game.told('income').at(-1)
        for (const [view, cards] of views)
          expect(mayGoUnpaid({ ...view, treasury: bill - 1 }, cards)).toBe(true)
        views.clear()
        bills++
      },
    )
    expect(bills).toBe(11)
  })
})
