#!/usr/bin/env node
import { Command } from 'commander'
import { tidy } from '#engine/protocol/text'
import { version } from '../../package.json'
import { arenaCommand } from './arena'
import { hostCommand } from './host'
import { replayCommand } from './replay'

// A reader such as `head` may close the pipe early, and a host must outlive its terminal's.
process.stdout.on('error', () => {})

new Command('backroom')
  .description('Play The Family and Prohis with the people in the room.')
  .version(version)
  .addCommand(hostCommand())
  .addCommand(arenaCommand())
  .addCommand(replayCommand())
  .parseAsync()
  .catch((error: Error) => {
    console.error(`backroom: ${tidy(error.message)}`)
    process.exitCode = 1
  })
