import { powerSaveBlocker } from 'electron'
import type { Host } from '../host'

/** The display too: it shows the join code, and many laptops go to sleep with their screen. */
export function keepAwake(host: Host): void {
  let blocker: number | undefined
  const follow = (): void => {
    if (host.hosting()) {
      blocker ??= powerSaveBlocker.start('prevent-display-sleep')
    } else if (blocker !== undefined) {
      powerSaveBlocker.stop(blocker)
      blocker = undefined
    }
  }
  follow()
  host.onChange(follow)
}
