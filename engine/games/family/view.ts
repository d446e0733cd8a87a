import { at } from '#engine/core/at'
import type { Viewer } from '#engine/core/game'
import { isOfficial, sorted } from './cards'
import { standing } from './deals'
import { awaited, prompt } from './prompt'
import { copyOfTerms } from './promises'
import type { Meeting, Turn, View } from './schemas'
import { result } from './score'
import { copyOfSplit } from './split'
import { PHASE_OF, type MeetingStage, type State } from './state'
import { copyOfVote } from './vote'

export function view(state: State, viewer: Viewer): View {
  const { stage, decks, hands } = state
  const { liquidator, auditor } = state.hirelings
  const seat = typeof viewer === 'number' ? viewer : null
  const allShown = stage.name === 'over' || viewer === 'open'
  return {
    seat,
    awaited: awaited(state),
    prompt: seat === null ? null : prompt(state, seat),
    standing: seat === null ? null : standing(state, seat),
    result: result(state) ?? null,
    lesson: state.lesson,
    houseRules: { ...state.houseRules },
    rounds: state.rounds,
    lastRound: { agreed: [...state.lastRound.agreed], called: state.lastRound.called },
    round: state.round,
    phase: PHASE_OF[stage.name],
    stage: stage.name,
    chairman: state.chairman,
    banners: [...state.banners],
    treasury: state.treasury,
    cash: [...state.cash],
    laundered: [...state.laundered],
    pieces: state.pieces.map(({ id, kind, owner, place }) => ({ id, kind, owner, place })),
    hirelings: { liquidator: liquidator && { ...liquidator }, auditor: auditor && { ...auditor } },
    decks: {
      rackets: decks.rackets.length,
      officials: decks.officials.length,
      discards: sorted(state.discards),
    },
    handSizes: hands.map((hand) => {
      const officials = hand.reduce((count, card) => count + (isOfficial(card) ? 1 : 0), 0)
      return { rackets: hand.length - officials, officials }
    }),
    hand: seat === null ? null : [...at(hands, seat)],
    meeting: 'votes' in stage ? meetingView(stage, allShown || seat === state.chairman) : null,
    turn: stage.name === 'turn' ? turnView(stage) : null,
    sheltered: [...state.sheltered],
    offers: state.offers
      .filter(({ from, to }) => allShown || from === seat || to === seat)
      .map(copyOfTerms),
    deals: state.deals.map(copyOfTerms),
    records: state.records.map(({ kept, broken }) => ({ kept, broken })),
    shown: allShown ? everything(state) : null,
  }
}

function meetingView(meeting: MeetingStage, inChair: boolean): Meeting {
  const { drawn, chaired, split, floats, floated, order, votes } = meeting
  return {
    size: drawn.length,
    drawn: inChair ? [...drawn] : null,
    chaired: [...chaired],
    split: split && copyOfSplit(split),
    floats,
    floated,
    order: order && [...order],
    votes: votes.map(copyOfVote),
  }
}

function turnView({ order, seat, step, attacked }: Turn): Turn {
  return { order: [...order], seat, step, attacked: [...attacked] }
}

function everything({ hands, decks, stage }: State): View['shown'] {
  return {
    hands: hands.map((hand) => [...hand]),
    choices: hands.map((_, seat) =>
      stage.name === 'playCards' ? (stage.choices[seat]?.slice() ?? null) : null,
    ),
    rackets: [...decks.rackets],
    officials: [...decks.officials],
    banners: [...decks.banners],
  }
}
