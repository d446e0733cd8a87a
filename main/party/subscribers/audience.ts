import type { HostSays } from '#engine/protocol/host-messages'
import type { Settled } from '../../table/match/guesses'
import type { Change, Party, Subscriber } from '../party'
import type { Session } from '../presence'
import { allPeople, allTables, personWithId, placeOf, portraitOf, type Person } from '../state'

/** Asks the watchers their question, and shows the table their guesses once it is settled. */
export class Audience implements Subscriber {
  /** The last question that each session was sent, as JSON. */
  readonly #sent = new WeakMap<Session, string>()
  #people = new Map<number, Person[]>()

  constructor(readonly party: Party) {}

  onChange({ step, touched }: Change): void {
    const { state, matches } = this.party
    if (touched === 'party') {
      const people = allPeople(state).filter(({ access }) => access !== 'outside')
      this.#people = new Map(
        allTables(state).map(({ number }) => [
          number,
          people.filter((who) => who.table === number),
        ]),
      )
    }
    const settled = step && matches.get(step.table)?.settled
    if (settled && settled.guesses.size > 0) this.#reveal(step.table, settled)
    const tables = touched === 'party' ? this.#people.keys() : [touched ?? step?.table]
    for (const table of tables) if (table !== undefined) this.#ask(table)
  }

  #followers(table: number): { who: Person; session: Session }[] {
    return (this.#people.get(table) ?? []).flatMap((who) => {
      const session = this.party.presence.sessionOf(who)
      return session?.followsParty ? { who, session } : []
    })
  }

  /** The television gets the count of guesses, and no sides: the players can see it. */
  #ask(table: number): void {
    const asked = this.party.matches.get(table)?.guesses.question
    for (const { who, session } of this.#followers(table)) {
      const question: HostSays<'audience'>['question'] =
        asked && !placeOf(this.party.state, who)
          ? {
              id: asked.id,
              kind: asked.kind,
              open: asked.open,
              count: asked.guesses.size,
              yours: asked.guesses.get(who.id) ?? null,
            }
          : null
      const json = JSON.stringify(question)
      if (json !== (this.#sent.get(session) ?? 'null'))
        session.connection.send({ type: 'audience', question })
      this.#sent.set(session, json)
    }
  }

  #reveal(table: number, { kind, answer, guesses }: Settled): void {
    const { state } = this.party
    const shown = [...guesses].flatMap(([id, yes]) => {
      const who = personWithId(state, id)
      return who?.name ? { id, name: who.name, portrait: portraitOf(state, who), yes } : []
    })
    for (const { session } of this.#followers(table))
      session.connection.send({ type: 'guessed', kind, answer, guesses: shown })
    if (answer === null) return
    this.party.commit((draft) => {
      draft.urgent = true
      for (const { id, yes } of shown) {
        const who = personWithId(draft.state, id)
        if (who && yes === answer) who.rightGuesses++
      }
      return undefined
    })
  }
}
