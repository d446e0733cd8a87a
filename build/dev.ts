// `npm run dev`: the page with hot reload, in a browser, in front of a real host.
import { resolve } from 'node:path'
import { createServer } from 'vite'
import { renderer } from '../electron.vite.config'
import { hostCommand, hostOptions } from '../main/cli/host'
import { startHost } from '../main/host'

await hostCommand()
  // Apart from the real profile and saved games, and free to run beside the app.
  .setOptionValue('data', '.dev-data')
  .action(async (flags) => {
    // Guests on the network and the bots' worker get the last build.
    const files = {
      renderer: resolve('out/renderer'),
      botWorker: resolve('out/main/bot-worker.js'),
    }
    const host = await startHost({ ...hostOptions(flags), files })

    const { hostname, origin, hash } = new URL(host.ownerLink)
    const page = await createServer({
      ...renderer,
      configFile: false,
      server: { host: hostname, proxy: { '/ws': { target: origin, ws: true } } },
    })
    await page.listen()
    process.once('SIGINT', () => void Promise.all([page.close(), host.stop()]))
    console.log(`The page, with hot reload:\n\n  ${page.resolvedUrls?.local[0]}${hash}\n`)
  })
  .parseAsync()
