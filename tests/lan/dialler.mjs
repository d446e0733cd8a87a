// Runs inside a network namespace, keeps it alive, and hands the test sockets that were dialled
// there. A socket stays in the namespace where it was made, whichever process holds it.
import { connect } from 'node:net'

process.on('message', ({ id, host, port }) => {
  const socket = connect(port, host, () => process.send({ id }, socket))
  socket.on('error', ({ code }) => process.send({ id, code }))
})
process.on('disconnect', () => process.exit())
process.send('ready')
