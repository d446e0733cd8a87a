// Loaded into each browser test's host, ahead of Backroom.
import crypto from 'node:crypto'
import { Server } from 'node:http'
import { syncBuiltinESMExports } from 'node:module'
import { setTimeout } from 'node:timers/promises'

const { DEAL = '1', LAG_MS = '0' } = process.env

// A game's seed, and each bot's, is the host's only draw of this size.
const SEED_BYTES = 32
const { randomBytes } = crypto
let seeds = 0
crypto.randomBytes = (size) =>
  size === SEED_BYTES
    ? crypto.createHash('sha256').update(`${DEAL} ${seeds++}`).digest()
    : randomBytes(size)
syncBuiltinESMExports()

/** Holds up about one call in three to these methods, and keeps them all in order. */
function lag(stream, ...methods) {
  let last = Promise.resolve()
  for (const method of methods) {
    const call = stream[method].bind(stream)
    stream[method] = (...args) => {
      const pause = Math.random() < 1 / 3 ? Math.random() * Number(LAG_MS) : 0
      last = Promise.all([last, setTimeout(pause)]).then(() => call(...args))
      return true
    }
  }
}

if (Number(LAG_MS) > 0) {
  const { listen } = Server.prototype
  Server.prototype.listen = function (...args) {
    this.prependListener('request', (_request, response) => lag(response, 'write', 'end'))
    this.prependListener('upgrade', (_request, socket) => {
      lag(socket, 'push')
      lag(socket, 'write', 'end')
    })
    return listen.apply(this, args)
  }
}
