import { Command, Option } from 'commander'
import { LEVELS } from '#engine/core/bot'
import { everySeat } from '#engine/core/game'
import { family } from '#engine/games/family/index'
import { interval, runContest } from '#main/cli/arena-games'
import { wholeNumber } from '#main/cli/arguments'

const SEATS = 4
const VARIANTS = {
  usual: {},
  noShelter: { noShelter: true },
  spentRackets: { spentRackets: true },
  both: { noShelter: true, spentRackets: true },
}

const highest = (sums: number[]) =>
  everySeat(SEATS).filter((seat) => sums[seat] === Math.max(...sums))

/** Replays a game. By round, it notes who led at its end and who had the chair in its Action phase. */
function study({ deal, moves }) {
  const game = {
    richest: [],
    mostLaundered: [],
    chairmen: [],
    first: 0,
    made: 0,
    broken: 0,
    winners: [],
  }
  const events = []
  const tell = (event) => events.push(event)
  const state = family.setup(SEATS, deal.options, deal.seed, tell)
  for (const { seat, move } of moves) {
    family.play(state, seat, move, tell)
    for (const event of events.splice(0)) {
      if (event.type === 'began') game.first = event.chairman
      if (event.type === 'orderChosen') game.chairmen[state.round] = event.chairman
      if (event.type === 'agreed') game.made += event.deal.inReturn ? 2 : 1
      if (event.type === 'judged' && !event.kept) game.broken++
      if (event.type === 'ended') game.winners = event.winners
      if (event.type === 'roundBegan') {
        game.richest[event.round - 1] = highest(family.fortunes(state))
        game.mostLaundered[event.round - 1] = highest(state.laundered)
      }
    }
  }
  return game
}

const percent = (share: number) => Math.round(100 * share)

/** How often the picked seat wins. A shared win is split, and so is a shared lead. */
function winRate(games, pick) {
  const shares = games.map((game) => {
    const picked = [pick(game)].flat()
    const won = picked.filter((seat) => game.winners.includes(seat))
    return won.length / picked.length / game.winners.length
  })
  const share = shares.reduce((sum, one) => sum + one) / games.length
  const { low, high } = interval(share, games.length)
  return `${percent(share)}% (${percent(low)}–${percent(high)})`
}

function figuresOf(games) {
  const wins = (pick) => winRate(games, pick)
  const aGame = (count) =>
    (games.reduce((sum, game) => sum + count(game), 0) / games.length).toFixed(2)
  return Object.fromEntries([
    ...[6, 9].flatMap((round) => [
      [`Leader after round ${round} wins`, wins(({ richest }) => richest[round])],
      [
        `Most laundered after round ${round} wins`,
        wins(({ mostLaundered }) => mostLaundered[round]),
      ],
    ]),
    ["Round 10's Chairman wins", wins(({ chairmen }) => chairmen[10])],
    ['Promises made, a game', aGame(({ made }) => made)],
    ['Promises broken, a game', aGame(({ broken }) => broken)],
    ...everySeat(SEATS).map((seat) => [`Seat ${seat + 1} wins`, wins(() => seat)]),
    ...everySeat(SEATS).map((step) => [
      step === 0 ? 'The first Chairman wins' : `${step} clockwise from there wins`,
      wins(({ first }) => (first + step) % SEATS),
    ]),
  ])
}

function play(houseRules, { level, games, seed }) {
  const options = family.schemas.options.parse(houseRules)
  const entrants = Array(SEATS).fill({ name: level, make: family.bots[level] })
  // One contest a game: a longer one repeats each deal, and the intervals need independent games.
  return Array.from({ length: games }, (_, number) => {
    let studied
    const contest = { game: family, entrants, options, games: 1, seed: `${seed} ${number}` }
    runContest(contest, (played) => (studied = study(played)))
    return studied
  })
}

function report(flags) {
  const names = flags.rules
  const columns = names.map((name) => figuresOf(play(VARIANTS[name], flags)))
  const row = (cells) => console.log(`| ${cells.join(' | ')} |`)
  row([`Four \`${flags.level}\`, ${flags.games} games each`, ...names])
  row(['', ...names].map(() => '---'))
  for (const figure of Object.keys(columns[0])) row([figure, ...columns.map((one) => one[figure])])
  console.log("\nA fair share is 25%. In brackets is Wilson's 95% interval.")
}

new Command('house-rules')
  .description('print how The Family plays at four seats under each house rule')
  .addOption(new Option('--level <level>', 'the bots').choices(LEVELS).default('normal'))
  .option('--games <count>', 'games a column', wholeNumber(1), 400)
  .option('--seed <text>', 'the same one gives the same games', 'published')
  .addOption(
    new Option('--rules <names...>', 'the columns')
      .choices(Object.keys(VARIANTS))
      .default(Object.keys(VARIANTS)),
  )
  .action(report)
  .parse()
