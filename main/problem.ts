import type { OwnerProblem } from '#engine/protocol/owner-messages'
import type { DeskRefusal } from '#engine/protocol/words'

/** A failure that the owner can act on: `reason` and `detail` for a page, `message` for a terminal. */
export class Problem extends Error {
  constructor(
    readonly reason: DeskRefusal,
    message: string = reason,
    readonly detail?: string,
  ) {
    super(message)
  }
}

/** The system's word for a failure, such as ENOSPC. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

/** Why a file could not be read, as the owner's page is told. */
export function forOwner(error: unknown): OwnerProblem {
  return error instanceof Problem
    ? { reason: error.reason, detail: error.detail }
    : { reason: 'hostFault', detail: codeOf(error) }
}

export type Log = (message: string) => void
