import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import * as z from 'zod'
import { LEVELS, type Bot, type BotMaker } from '#engine/core/bot'
import type { Game, Typed } from '#engine/core/game'

export interface Entrant {
  name: string
  make: BotMaker
}

/** One of the game's levels, or else the path of a module. */
export async function findEntrant(game: Game, name: string): Promise<Entrant> {
  const level = LEVELS.find((known) => known === name.toLowerCase())
  if (level) return { name: level, make: game.bots[level] }
  if (!existsSync(name)) {
    throw new Error(`The bot "${name}" is not a level (${LEVELS.join(', ')}), and not a file`)
  }
  const module = await import(/* @vite-ignore */ pathToFileURL(name).href).catch((cause) => {
    throw new Error(`The bot ${name} could not be loaded: ${cause}`, { cause })
  })
  if (typeof module.default !== 'function') {
    throw new Error(`The default export of ${name} must be a function that makes a bot`)
  }
  return { name, make: checked(game, name, module.default) }
}

/** The rules trust the shape of a move, so a module's moves are parsed as a guest's are. */
function checked(game: Game, name: string, make: BotMaker): BotMaker {
  function blamed<Value>(act: () => Value): Value {
    try {
      return act()
    } catch (cause) {
      throw new Error(`The bot ${name} failed: ${cause}`, { cause })
    }
  }

  function parsed(move: unknown): Typed {
    const result = game.schemas.move.safeParse(move)
    if (result.success) return result.data
    const given = move instanceof Promise ? 'a promise' : JSON.stringify(move)
    throw new Error(`The bot ${name} gave ${given}, not a move:\n${z.prettifyError(result.error)}`)
  }

  return (setup): Bot => {
    const bot = blamed(() => make(setup))
    if (typeof bot?.decide !== 'function') {
      throw new Error(`The bot that ${name} makes must have a decide function`)
    }
    return {
      // Every seat is handed the same event, so a module gets a copy to do as it likes with.
      observe: bot.observe && ((event) => blamed(() => bot.observe?.(structuredClone(event)))),
      decide: (view) => parsed(blamed(() => bot.decide(view))),
      deal:
        bot.deal &&
        ((view) => {
          const move = blamed(() => bot.deal?.(view))
          return move ? parsed(move) : undefined
        }),
    }
  }
}
