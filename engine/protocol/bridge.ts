/** `window.backroom` in the desktop app: the owner's key, and what a page cannot do. */
export interface Bridge {
  ownerKey(): Promise<string>
  /** Flashes the taskbar or bounces the dock, unless the window has the focus. */
  callAttention(): void
}
