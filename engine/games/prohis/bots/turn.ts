import { at } from '#engine/core/at'
import { flag } from '#engine/search/network'
import { size } from '../cards'
import type { Move, Prompt } from '../schemas'
import { cargoesIn, type Cargo } from './cargo'
import { endRisk, excess, finalMargin, patrols, situation } from './position'
import type { Decision, Position } from './position'

type TurnPrompt = Extract<Prompt, { kind: 'turn' | 'secondDraw' }>

const WAITS = ['legal', 'illegal', 'lieutenant', 'deck', 'stopDrawing', 'pass'] as const
const NO_WAIT = Array<number>(WAITS.length + 3).fill(0)
const NO_CONVOY = Array<number>(16).fill(0)

/** Several controllers in one convoy make sense only at the end, or from a hand full of them. */
function convoysOf({ view, hand, ledger }: Position): readonly Cargo[] {
  const cargoes = cargoesIn(hand)
  const spare = view.deck <= 3 * ledger.seats || size(hand) - hand.legal - hand.illegal > 3
  return spare ? cargoes : cargoes.filter(({ informants }) => informants < 2)
}

/** To draw, to ship or to pass, and whether to draw again. */
export function turnDecision(position: Position, prompt: TurnPrompt): Decision {
  const { view, seat, hand, ledger } = position
  const risk = endRisk(view, seat)
  const margin = Math.tanh(finalMargin(position) / 8)
  const moves: Move[] = []
  const options: number[][] = []

  const considered = new Set<string>()
  function wait(move: Move, kind: string, endsGame: boolean): void {
    if (considered.has(kind)) return
    considered.add(kind)
    const stranded = hand.illegal + flag(kind === 'illegal') + flag(kind === 'deck') / 3
    const ending = [flag(endsGame), flag(endsGame) * margin, risk * stranded]
    moves.push(move)
    options.push(WAITS.map((each) => flag(each === kind)).concat(ending, NO_CONVOY))
  }
  for (const from of prompt.draw) {
    const kind = from === 'deck' ? from : (view.display[from] ?? '')
    wait({ type: 'draw', from }, kind, view.deck <= 1)
  }
  if (prompt.kind === 'secondDraw') wait({ type: 'stopDrawing' }, 'stopDrawing', view.deck === 0)
  else if (prompt.pass) wait({ type: 'pass' }, 'pass', view.passes === ledger.seats - 1)

  const [nobody = 0, ...ranks] = patrols(ledger, seat)
  const seeming = ledger.of(seat).hand
  for (const cargo of prompt.kind === 'turn' ? convoysOf(position) : []) {
    const { pile, value, seized } = cargo
    const exposure = ranks.reduce((sum, chance, index) => sum + chance * at(seized, index + 1), 0)
    const looksDirty = excess(cargo.size - seeming.legal) / 2
    moves.push({ type: 'ship', cards: cargo.cards })
    options.push(
      NO_WAIT.concat([
        flag(cargo.size === 2),
        flag(cargo.size === 3),
        flag(cargo.size === 4),
        value / 8,
        pile.illegal / 2,
        flag(pile.illegal === 0),
        pile.lieutenant,
        pile.captain,
        pile.inspector,
        flag(pile.illegal > 0 && cargo.informants > 0),
        exposure,
        (exposure * value) / 8,
        looksDirty * exposure,
        looksDirty * flag(pile.illegal === 0) * (1 - nobody),
        risk * (hand.illegal - pile.illegal),
        (risk * value) / 8,
      ]),
    )
  }

  const context = situation(position).concat([
    flag(prompt.kind === 'secondDraw'),
    flag(prompt.kind === 'secondDraw' && prompt.draw.includes('deck')),
    view.display.filter((card) => card === 'illegal').length / 2,
    view.display.filter((card) => card === 'legal').length / 2,
    (6 * ledger.unseen.illegal) / Math.max(1, size(ledger.unseen)) - 2,
    view.passes / 2,
    flag(view.deck === 2),
    flag(view.deck === 3),
    margin,
  ])
  return { network: 'turn', context, options, moves }
}
