import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { prohis } from '#engine/games/prohis/index'
import { arenaCommand } from '#main/cli/arena'
import { interval, runContest } from '#main/cli/arena-games'
import { readGame } from '#main/saves/game-file'

const EXAMPLE = 'docs/examples/honest-joe.mjs'
const scratch = mkdtempSync(join(tmpdir(), 'backroom-arena-'))
afterAll(() => rmSync(scratch, { recursive: true }))

async function printed(flags) {
  const all = { game: 'prohis', seats: 'easy,random,random', games: '6', ...flags }
  const words = Object.entries(all).flatMap(([flag, value]) => [`--${flag}`, value].flat())
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  try {
    const command = arenaCommand()
      .exitOverride()
      .configureOutput({ writeErr() {} })
    await command.parseAsync(words, { from: 'user' })
    return log.mock.calls.join('\n')
  } finally {
    log.mockRestore()
  }
}

const arena = async (flags) => JSON.parse(await printed({ ...flags, json: [] }))
const untimed = async (flags) => ({ ...(await arena(flags)), seconds: 0 })

function module(name, source) {
  writeFileSync(join(scratch, name), source)
  return join(scratch, name)
}

test('the JSON lists the players in the order given, with shares that add up to 1', async () => {
  const outcome = await arena({ seats: 'random,normal,easy,random', games: '10' })
  expect(Object.keys(outcome)).toEqual(['games', 'moves', 'seconds', 'players'])
  expect(outcome.games).toBe(10)
  expect(outcome.players.map(({ bot }) => bot)).toEqual(['random', 'normal', 'easy', 'random'])
  expect(outcome.players.reduce((sum, { winShare }) => sum + winShare, 0)).toBeCloseTo(1)
  for (const { low, winShare, high } of outcome.players) {
    expect([0, low, winShare, high, 1]).toEqual([0, low, winShare, high, 1].sort((a, b) => a - b))
  }
})

describe('--option', () => {
  const family = { game: 'family', games: '1' }

  test('sets the length and the house rules, however they are spelt', async () => {
    const save = join(scratch, 'options')
    await arena({ ...family, save, option: ['rounds=6,', 'No-Shelter', 'spentRackets=on'] })
    const { view } = readGame(join(save, readdirSync(save)[0])).match.report('spectator')
    expect(view).toMatchObject({ round: 6, houseRules: { noShelter: true, spentRackets: true } })
  })

  test.each([
    ['shelter', /no option "shelter".*noShelter/],
    ['rounds=7', /6\|11[^]*rounds/],
  ])('names what is wrong with %s', async (option, cause) => {
    await expect(arena({ ...family, option })).rejects.toThrow(cause)
  })
})

test('without --json it prints a line for each bot', async () => {
  expect(await printed({})).toMatch(
    /^Bot +Wins.*\neasy +[\d.]+% .*\nrandom .*\nrandom .*\nGames: 6/,
  )
})

test('a seed repeats its games, and another seed plays others', async () => {
  expect(await untimed({ seed: 'a' })).toEqual(await untimed({ seed: 'a' }))
  expect(await untimed({ seed: 'a' })).not.toEqual(await untimed({ seed: 'b' }))
})

test('spaces, capitals and a trailing comma change nothing', async () => {
  const clean = await untimed({})
  expect(await untimed({ game: ' Prohis', seats: 'Easy, RANDOM ,random,', games: ' 6' })).toEqual(
    clean,
  )
  expect(await untimed({ seats: ['easy,', 'random,', 'random'] })).toEqual(clean)
})

describe('a contest', () => {
  const entrants = ['a', 'b', 'c'].map((name) => ({ name, make: prohis.bots.random }))
  const contest = { game: prohis, entrants, games: 6, seed: '1' }
  const placing = (places) => ({
    ...prohis,
    result: (state) => prohis.result(state) && { scores: [], places },
  })
  const shares = (outcome) => outcome.players.map(({ winShare }) => winShare)

  test('plays each deal once from every seat', () => {
    const played = []
    runContest(contest, ({ deal, names }) => played.push([deal.seed, names.join('')]))
    const [first, second] = new Set(played.map(([seed]) => seed))
    expect(played).toEqual(
      [first, second].flatMap((seed) => ['abc', 'bca', 'cab'].map((names) => [seed, names])),
    )
  })

  test('credits a win to the bot and not to the seat, and splits a tie', () => {
    // Seat 1 is b's in the first game and c's in the second.
    const twoGames = { ...contest, games: 2 }
    expect(shares(runContest({ ...twoGames, game: placing([2, 1, 3]) }))).toEqual([0, 0.5, 0.5])
    expect(shares(runContest({ ...twoGames, game: placing([1, 1, 3]) }))).toEqual([0.25, 0.5, 0.25])
  })

  test("gives Wilson's interval", () => {
    expect(interval(0.5, 100)).toEqual({
      low: expect.closeTo(0.4038, 4),
      high: expect.closeTo(0.5962, 4),
    })
    expect(interval(0, 10)).toEqual({ low: 0, high: expect.closeTo(0.2775, 4) })
  })
})

test('--save keeps every game as a file that replays to its end', async () => {
  const folder = join(scratch, 'new', 'saves')
  const { moves } = await arena({ games: '3', save: folder })
  const saves = readdirSync(folder).map((name) => join(folder, name))
  expect(saves.map((path) => readGame(path).match.result?.scores.length)).toEqual([3, 3, 3])
  const lines = saves.flatMap((path) => readFileSync(path, 'utf8').trim().split('\n').slice(1))
  expect(lines).toHaveLength(moves)
})

test('the example in the manual plays at the smallest and the largest table', async () => {
  expect(readFileSync('docs/writing-a-bot.md', 'utf8')).toContain(readFileSync(EXAMPLE, 'utf8'))
  for (const seats of [`${EXAMPLE},easy,random`, `${EXAMPLE},`.repeat(6)]) {
    const { games, players } = await arena({ seats, games: '12' })
    expect([games, players[0].bot]).toEqual([12, EXAMPLE])
  }
})

test.each([
  [{ game: 'poker' }, /'poker'.*The games are.*prohis/],
  [{ games: '0' }, /--games.*'0'.*whole number of 1 or more/],
  [{ games: '2.5' }, /--games.*whole number/],
  [{ games: 'ten' }, /--games.*whole number/],
  [{ save: 'package.json' }, /cannot be saved in package.json/],
  [{ seats: 'easy,easy' }, /takes 3 to 6 players.*names 2/],
  [{ seats: 'easy,'.repeat(7) }, /takes 3 to 6 players.*names 7/],
  [{ seats: 'easy,easy,hrad' }, /"hrad" is not a level.*not a file/],
])('%j is refused with its cause', async (flags, cause) => {
  await expect(arena(flags)).rejects.toThrow(cause)
})

test.each([
  ['unloadable', 'throw new Error("boom")', /unloadable.mjs could not be loaded.*boom/],
  ['no-default', 'export const bot = 1', /default export of .*no-default.mjs/],
  ['no-decide', 'export default () => ({})', /no-decide.mjs makes must have a decide/],
  ['throws', 'export default () => ({ decide() { throw "boom" } })', /throws.mjs failed: boom/],
  ['malformed', 'export default () => ({ decide: () => ({ type: "fly" }) })', /"fly".*not a move/],
  ['async', 'export default () => ({ decide: async () => ({}) })', /a promise, not a move/],
  [
    'illegal',
    'export default () => ({ decide: () => ({ type: "accept" }) })',
    /0 .*illegal.mjs.*Seat 0.*notAsked/,
  ],
])('a module at fault is named: %s', async (name, source, cause) => {
  const seats = `${module(`${name}.mjs`, source)},random,random`
  await expect(arena({ seats })).rejects.toThrow(cause)
})
