/** Why a window in the background wants its user: their move, or a request for a seat. */
export type AttentionReason = 'turn' | 'request'

/** `window.backroom` in the desktop app: the owner's key, and what a page cannot do. */
export interface Bridge {
  ownerKey(): Promise<string>
  /**
   * Flashes the taskbar and shows the system's notification, unless the window has the focus.
   * The page gives no text, so no secret can reach a lock screen.
   */
  callAttention(reason?: AttentionReason): void
  /** Opens the big screen of this host in a second window, in the given language. */
  openTelevision(language: string): void
  closeTelevision(): void
  /** Tells whether that window is open, now and at each change. */
  watchTelevision(listener: (open: boolean) => void): void
}
