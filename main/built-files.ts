import { fileURLToPath } from 'node:url'

export interface BuiltFiles {
  /** The folder with the page. */
  renderer: string
  botWorker: string
}

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

/** Where the build puts them, seen from the bundle that this code ends up in. */
export function builtFiles(): BuiltFiles {
  return { renderer: beside('../renderer'), botWorker: beside('./bot-worker.js') }
}
