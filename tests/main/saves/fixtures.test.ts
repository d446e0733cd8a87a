import { execFileSync } from 'node:child_process'
import { copyFileSync, readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { describe, expect, onTestFinished, test } from 'vitest'
import { GAMES } from '#engine/games/index'
import { readGame } from '#main/saves/game-file'
import { join, notes, openDesk, playUntil, settle } from '../evening'
import { BACKROOM, HostProcess, ROOMY } from '../host-process'

// A real host wrote the format 1 files, and the values below are what its players were shown. If one
// fails, a change has broken people's saved games: mend the change, and never the file.
const fixture = (name) => fileURLToPath(new URL(`../../fixtures/${name}`, import.meta.url))
const open = (name) => readGame(fixture(`${name}.jsonl`))

const FINISHED = [
  ['prohis-deck-ran-out', [63, 55, 2], [1, 2, 3], { because: 'deckRanOut' }],
  ['prohis-all-passed', [5, 33, 5, 53, 10, 18], [5, 2, 5, 1, 4, 3], { because: 'allPassed' }],
  ['prohis-shared-win', [45, 15, 26, 45], [1, 4, 3, 1], {}],
  ['family-most-laundered', [1196, 5, 7, 7], [1, 4, 3, 2], { winners: [0] }],
  ['family-tie-break', [12, 20, 20], [3, 1, 2], { winners: [1] }],
  ['family-shared-win', [10, 9, 1, 10, 4], [1, 3, 5, 1, 4], { winners: [0, 3] }],
  // Format 2, by random bots: both house rules, floats, exchanged promises and a last round.
  ['family-last-round', [6, 12, 0, 15], [3, 2, 4, 1], { winners: [3] }],
]

/** What Ada, in seat 0, had before her. */
const UNFINISHED = {
  'prohis-mid-game': {
    people: ['Ada', 'Bruno', 'Zeno', 'Niccolò'],
    notes: ['stoodIn', 'handedBack', 'tookSeat', 'removed', 'exported'],
    view: {
      deck: 33,
      awaited: [2, 3],
      prompt: { kind: 'checkpoint', chosen: 'wave' },
      hand: { legal: 4, illegal: 1, lieutenant: 0, captain: 0, inspector: 2 },
    },
  },
  'family-mid-game': {
    people: ['Ada', 'Bruno', 'Carla', 'Niccolò'],
    notes: [],
    view: {
      round: 8,
      stage: 'callVote',
      cash: [4, 20, 22, 0],
      laundered: [110, 123, 123, 127],
      deals: [{ payer: 0, promiser: 1, sum: 2, promise: 'voteFor' }],
      offers: [{ from: 2, payer: 0, sum: 1, promise: 'peace' }],
    },
  },
}
const NAMES = [...FINISHED.map(([name]) => name), ...Object.keys(UNFINISHED)]

test('every fixture is tested', () => {
  const tested = [...NAMES.map((name) => `${name}.jsonl`), 'profile.json']
  expect(readdirSync(fixture('')).sort()).toEqual(tested.sort())
})

test.each(FINISHED)('%s replays to its recorded result', (name, scores, places, ending) => {
  const { view, events } = open(name).match.report('spectator')
  expect(view.result).toEqual({ scores, places })
  expect(events.at(-1)).toMatchObject({ type: 'ended', ...ending })
})

describe.each(GAMES)('the fixtures of $id', (game) => {
  test('hold every kind of move', () => {
    const moves = NAMES.filter((name) => name.startsWith(game.id)).flatMap((one) => open(one).moves)
    const kinds = game.schemas.move.options.map(({ shape }) => shape.type.value)
    expect(new Set(moves.map(({ move }) => move.type))).toEqual(new Set(kinds))
  })
})

// A change of rules shows as a diff in these. `vitest run -u` on this file writes them anew.
test.each(['prohis-deck-ran-out', 'family-tie-break'])('%s plays as written', async (name) => {
  const account = execFileSync(process.execPath, [BACKROOM, 'replay', fixture(`${name}.jsonl`)])
  await expect(String(account)).toMatchFileSnapshot(`../../playthroughs/${name}.txt`)
})

async function hostWithProfile() {
  const host = new HostProcess({ limits: ROOMY })
  onTestFinished(() => host.dispose())
  copyFileSync(fixture('profile.json'), `${host.data}/profile.json`)
  return host.start('--port', '0')
}

test.each(Object.entries(UNFINISHED))('%s resumes, and plays to the end', async (name, was) => {
  const host = await hostWithProfile()
  const desk = await openDesk(host)
  expect(desk.desk.profile).toMatchObject({
    name: 'Ada',
    face: 'flapper',
    language: 'it',
    sound: false,
    record: { prohis: { played: 3, won: 2, best: 63 }, family: { played: 3, won: 2, best: 1196 } },
  })
  const { answer } = await desk.request(readFileSync(fixture(`${name}.jsonl`)))
  await desk.request({ type: 'resume', save: answer.save })

  // The profile has Ada's token. The others ask for their seats.
  const { tokens } = desk.desk.profile.tickets.find(({ table }) => table === desk.desk.table.id)
  const ada = await join(host, { key: host.key, token: tokens[0] })
  expect(ada.view).toMatchObject({ seat: 0, ...was.view })
  expect(notes(ada).map(({ note }) => note)).toEqual(was.notes)
  expect(ada.table.players.slice(0, 4).map(({ name }) => name)).toEqual(was.people)
  await ada.ask({ type: 'configure', locked: false })
  const players = [ada]
  for (const seat of [1, 2, 3]) {
    const guest = await join(host)
    await guest.ask({ type: 'askSeat', seat, name: was.people[seat] })
    await ada.ask({ type: 'answerRequest', guest: guest.table.you.id, approve: true })
    players.push(guest)
  }
  await settle(players)
  await playUntil(players)
  expect(readGame(host.savePath(answer.save)).match.result).toEqual(ada.view.result)
})
