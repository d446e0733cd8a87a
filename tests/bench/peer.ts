import { execFileSync, execSync } from 'node:child_process'
import { cpSync, rmSync } from 'node:fs'
import { scratchFolder } from '../main/host-process'

/** Installs and runs the peer's own benchmark in a copy, and returns its report. */
export function runPeer(folder) {
  const copy = scratchFolder()
  try {
    cpSync(folder, copy, { recursive: true })
    execSync('npm ci --ignore-scripts --loglevel=error', {
      cwd: copy,
      stdio: ['ignore', 'ignore', 'inherit'],
    })
    return JSON.parse(
      execFileSync(process.execPath, ['bench.mjs', '--json'], { cwd: copy, encoding: 'utf8' }),
    )
  } finally {
    rmSync(copy, { recursive: true, force: true })
  }
}
