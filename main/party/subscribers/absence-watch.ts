import type { Cancel } from '../../clock'
import type { Party, Subscriber } from '../party'
import { deputyOf } from '../rights'
import { allPeople, hasStake } from '../state'
import { startTicker } from './ticker'

/** At a party with no owner, acts on how long its players have been away. */
export class AbsenceWatch implements Subscriber {
  readonly stop: Cancel
  #deputy: number | undefined

  constructor(readonly party: Party) {
    this.stop = startTicker(party.services.clock, () => this.#tick())
  }

  onChange(): void {
    this.#deputy = deputyOf(this.party)?.id
  }

  #tick(): void {
    const { party } = this
    if (deputyOf(party)?.id !== this.#deputy) party.refresh()
    if (!this.#isAbandoned()) return
    party.commit((draft) => {
      draft.state.evening.status = 'abandoned'
      draft.urgent = true
      return undefined
    })
  }

  #isAbandoned(): boolean {
    const { state, presence, services } = this.party
    const { status } = state.evening
    if (status === 'closed' || status === 'abandoned') return false
    const players = allPeople(state).filter(
      (who) => who.access === 'member' || hasStake(state, who),
    )
    return (
      players.length > 0 &&
      players.every((who) => presence.awayMs(who) >= services.limits.abandonedMs)
    )
  }
}
