/** The whole of what the window may ask of the main process. */
export const OWNER_KEY = 'owner-key'
export const CALL_ATTENTION = 'call-attention'
