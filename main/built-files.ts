import { fileURLToPath } from 'node:url'

export interface BuiltFiles {
  /** The folder with the page. */
  renderer: string
  botWorker: string
}

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

/** Where the build puts them, seen from the bundle that this code ends up in. */
export function builtFiles(): BuiltFiles {
  // In the installed app the worker runs from real files, which lie beside the archive.
  const botWorker = beside('./bot-worker.js').replace(/app\.asar(?=[/\\])/, 'app.asar.unpacked')
  return { renderer: beside('../renderer'), botWorker }
}
