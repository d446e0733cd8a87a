import { powerSaveBlocker } from 'electron'
import type { Host } from '../host'

/** Blocks sleep while hosting. The display stays on too, since it shows the join code. */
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
