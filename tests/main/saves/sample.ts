import { readFileSync, rmSync } from 'node:fs'
import { onTestFinished } from 'vitest'
import { Match } from '#engine/core/match'
import { playOut } from '#engine/core/playout'
import { findGame } from '#engine/games/index'
import { writeGame } from '#main/saves/game-file'
import { botsOf, seedOf } from '../../engine/seeded'
import { scratchFolder } from '../host-process'

export function folderForTest() {
  const folder = scratchFolder()
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A short random game, finished, as a file and as its lines. */
export function sampleSave(id = 'prohis', names = ['Niccolò', '🥃', 'ليلى']) {
  const game = findGame(id)
  const deal = { seats: 3, options: game.schemas.options.parse({ lesson: true }), seed: seedOf(7) }
  const { moves, result } = playOut(new Match(game, deal), botsOf(game, 3, 7))
  const path = writeGame(folderForTest(), { game, deal, names, moves })
  const text = readFileSync(path, 'utf8')
  return { path, text, lines: text.trimEnd().split('\n'), moves, result, names }
}
