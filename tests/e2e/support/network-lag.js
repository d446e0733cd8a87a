// Loaded into a browser test's host, ahead of Backroom, to make its network slow and uneven.
import { Server } from 'node:http'
import { setTimeout } from 'node:timers/promises'

const { LAG_MS = '0' } = process.env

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
