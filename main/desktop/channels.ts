/** Every IPC channel between the owner's page and the main process. */
export const OWNER_KEY = 'owner-key'
export const CALL_ATTENTION = 'call-attention'
export const OPEN_TELEVISION = 'open-television'
export const CLOSE_TELEVISION = 'close-television'
/** The page sends on it to ask. The main process sends on it with the answer, and at each change. */
export const TELEVISION_STATE = 'television-state'
