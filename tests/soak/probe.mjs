// Loaded into a host with `--expose-gc --import`, to say on request what it holds and has spent.
process.on('message', () => {
  const { user, system } = process.cpuUsage()
  globalThis.gc()
  const { heapUsed, external, rss } = process.memoryUsage()
  const after = process.cpuUsage()
  const spent = { cpuBefore: user + system, cpuAfter: after.user + after.system }
  process.send({ live: heapUsed + external, rss, ...spent })
})
process.on('disconnect', () => process.exit(1))
