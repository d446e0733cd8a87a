export type DiskCause = 'full' | 'readOnly' | 'denied' | 'missing' | 'busy' | 'failing'

const CAUSES: Record<string, DiskCause> = {
  ENOSPC: 'full',
  EDQUOT: 'full',
  EFBIG: 'full',
  EROFS: 'readOnly',
  EACCES: 'denied',
  EPERM: 'denied',
  ENOENT: 'missing',
  ENOTDIR: 'missing',
  EISDIR: 'missing',
  EEXIST: 'missing',
  ENODEV: 'missing',
  EBUSY: 'busy',
  EIO: 'failing',
}

/** What the system's code for a failed write means to a person, if it is a known one. */
export function diskCause(code: string | null | undefined): DiskCause | undefined {
  return CAUSES[code ?? '']
}
