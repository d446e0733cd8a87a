// `node launch.js MAIN [FLAG…]`: plain Node runs the built shell, with the stand-in for Electron.
import { once } from 'node:events'
import { register } from 'node:module'
import { pathToFileURL } from 'node:url'
import { app, system } from './electron-stand-in.js'
import { runPreload } from './preload.js'

const standIn = new URL('electron-stand-in.js', import.meta.url).href
const hook = `export const resolve = (name, context, next) =>
  next(name === 'electron' ? ${JSON.stringify(standIn)} : name, context)`
register(`data:text/javascript,${encodeURIComponent(hook)}`)

system.on('exit', (code) => {
  for (const { content } of system.errors) console.error(content)
  process.exit(code)
})
process.once('message', app.quit)

await import(pathToFileURL(process.argv[2]).href)
system.emit('ready')
const [window] = await once(system, 'loaded')
console.log(`${window.url}#key=${await runPreload(window).backroom.ownerKey()}`)
