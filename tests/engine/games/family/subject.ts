import { everySeat } from '#engine/core/game'
import { family } from '#engine/games/family/index'
import { CARDS, isMuscle, SUITS } from './box'
import { disguise } from './disguise'
import { anyMove, offers } from './moves'

/** Laundered money is only a score: its notes go back to the treasury. */
function census({ treasury, cash, decks, discards, hands, stage, banners, pieces }) {
  const purses = [treasury, ...cash]
  const cards = [decks.rackets, decks.officials, discards, hands.flat(), stage.drawn ?? []]
  return {
    money: purses.reduce((sum, purse) => sum + purse),
    debts: purses.filter((purse) => purse < 0 || !Number.isInteger(purse)),
    cards: cards.flat().sort(),
    banners: [...decks.banners, ...banners].sort(),
    pieces: pieces.map((piece) => (isMuscle(piece) ? piece.kind : `${piece.kind} ${piece.owner}`)),
    halfEmployed: pieces.filter((one) => isMuscle(one) && (one.owner === null) !== !one.place),
  }
}

function box(seats) {
  const families = everySeat(seats).map((seat) => [
    `boss ${seat}`,
    ...Array(5).fill(`lieutenant ${seat}`),
  ])
  return {
    money: 500,
    debts: [],
    cards: CARDS.toSorted(),
    banners: [...SUITS, ...SUITS].sort(),
    pieces: [...families.flat(), 'blueMuscle', 'blueMuscle', 'redMuscle', 'redMuscle'],
    halfEmployed: [],
  }
}

/** Bots leave the last round to people, so these random players also take a side on it. */
export function hurried(game) {
  function random(setup) {
    const bot = game.bots.random(setup)
    const asks = ({ standing }) => standing.lastRound && setup.random() < 0.02
    const deal = (view) =>
      asks(view) ? { type: 'lastRound', agree: setup.random() < 0.8 } : bot.deal(view)
    return { ...bot, deal }
  }
  return { ...game, bots: { ...game.bots, random } }
}

export const subject = { game: family, games: 1, census, box, anyMove, offers, disguise }
