import type { Seat } from '#engine/core/game'
import { promisesIn } from '#engine/games/family/promises'
import type { Agreement, Event, EventOf, Offer, Split } from '#engine/games/family/schemas'
import type { Blank, Words } from '#renderer/table/contract'
import { cardName, money, named, pieceList, placeName, suitName, termsOf, words } from '../words'

/** The blanks that many events share: who acts, on whom, where and for how much. */
export function blanksOf(event: Event): Record<string, Blank> {
  const blanks: Record<string, Blank> = {}
  if ('chairman' in event) blanks.who = named(event.chairman)
  if ('seat' in event) blanks.who = named(event.seat)
  if ('victim' in event) blanks.rival = named(event.victim)
  if ('rival' in event) blanks.rival = named(event.rival)
  if ('to' in event) blanks.rival = named(event.to)
  if ('from' in event && typeof event.from === 'number') blanks.rival = named(event.from)
  if ('area' in event) blanks.area = placeName(event.area)
  if ('sum' in event) blanks.sum = money(event.sum)
  if ('price' in event) blanks.sum = money(event.price)
  if ('kind' in event) blanks.pieces = pieceList([event.kind])
  if ('cards' in event && event.cards) blanks.cards = event.cards.map(cardName)
  if ('order' in event) blanks.order = event.order.map(named)
  if ('tally' in event) Object.assign(blanks, event.tally)
  if ('deal' in event) Object.assign(blanks, termsOf(event.deal))
  return blanks
}

/** Items that hold lists themselves are kept apart by semicolons. */
function clauses(all: Words[]): Words {
  return all.reduce((first, second) => words('log.clauses', { first, second }))
}

export function sharesOf({ shares }: Pick<Split, 'shares'>): Words {
  return clauses(
    shares.map(({ seat, cards }) =>
      words('log.share', { who: named(seat), cards: cards.map(cardName) }),
    ),
  )
}

export function isTruce({ promise, inReturn }: Agreement): boolean {
  return promise === 'peace' && inReturn === 'peace'
}

/** A promise for a promise: one sentence for a truce, and otherwise one for each promise. */
function exchangeOf(key: 'offered' | 'agreed', terms: Agreement): Words {
  if (isTruce(terms)) return words(`log.${key}Truce`, termsOf(terms))
  const [first = '', second = ''] = promisesIn(terms).map((deal) =>
    words(`log.promises.${deal.promise}`, termsOf(deal)),
  )
  return words(`log.${key}Exchange`, { ...termsOf(terms), first, second })
}

export function offerOf(offer: Offer): Words {
  if (offer.inReturn) return exchangeOf('offered', offer)
  return words(
    `log.${offer.from === offer.payer ? 'offered' : 'asked'}.${offer.promise}`,
    termsOf(offer),
  )
}

/** As in "2 Lieutenants (Committee to Italy)", once for each road that was taken. */
function journeysOf(moves: EventOf<'assigned'>['moves']): Words[] {
  const same = (a: (typeof moves)[number], b: typeof a): boolean =>
    a.from === b.from && a.to === b.to
  return moves
    .filter((move) => moves.find((other) => same(move, other)) === move)
    .map((move) =>
      words('log.journey', {
        pieces: pieceList(moves.filter((other) => same(move, other)).map(({ kind }) => kind)),
        from: placeName(move.from),
        to: placeName(move.to),
      }),
    )
}

function outcomeOf({ killed, bossFled, losses }: EventOf<'attacked'>): string {
  const fate = bossFled ? (killed.length > 0 ? 'killedAndFled' : 'fled') : 'killed'
  return `${fate}.${losses.length > 0 ? 'atCost' : 'free'}`
}

export function describe(event: Event, viewer: Seat | null = null): Words | undefined {
  const tell = (key: string, more?: Record<string, Blank>): Words =>
    words(`log.${key}`, { ...blanksOf(event), ...more })

  switch (event.type) {
    case 'began':
      return tell('began', { rounds: event.rounds })
    case 'houseRule':
      return tell(`houseRule.${event.rule}`)
    case 'dealt':
      return tell(event.seat === viewer ? 'dealtYou' : 'dealt')
    case 'roundBegan': {
      const { round, banner } = event
      if (!banner || banner === 'official') return tell('roundBegan', { round })
      return tell('roundBeganUnder', { round, suit: suitName(banner) })
    }
    case 'phaseBegan':
      // The takings stay the last word until the Action phase has something to tell.
      return event.phase === 'income' ? tell('incomeBegan') : undefined
    case 'drew':
      return tell(`${event.from === null ? 'drew' : 'tookOver'}${event.cards ? 'Known' : ''}`, {
        size: event.size,
      })
    case 'floated':
    case 'proposed':
      return tell(event.split.kept ? `${event.type}Keeping` : event.type, {
        shares: sharesOf(event.split),
      })
    case 'voteCalled':
      return tell(event.order.length > 0 ? 'voteCalled' : 'voteCalledEmpty')
    case 'voted': {
      const { seat, side, weight } = event.vote
      const aids: Words[] = weight?.officials.map(cardName) ?? []
      if (weight?.spent) aids.push(words('log.cash', { sum: money(weight.spent) }))
      const ballot = { who: named(seat), total: weight?.total ?? 0, aids }
      return tell(`voted.${side}${aids.length > 0 ? 'With' : ''}`, ballot)
    }
    case 'splitPassed':
      if (!event.keptCard) return tell('splitPassed')
      return tell('splitPassedKeeping', { card: cardName(event.keptCard) })
    case 'splitFailed':
      if (event.successor === null) return tell('splitBuried')
      return tell('splitFailed', { rival: named(event.successor) })
    case 'income': {
      const { takings, paid, bill, treasury } = event
      if (!paid) return tell('unpaid', { bill: money(bill), treasury: money(treasury) })
      const take = (total: number, seat: Seat): Words =>
        words('log.takes', { who: named(seat), sum: money(total) })
      return tell('income', { takings: takings.map(({ total }, seat) => take(total, seat)) })
    }
    case 'orderChosen':
      return tell(`goes.${event.go}`)
    case 'boughtLieutenants':
      return tell('bought', { pieces: words('some.lieutenant', { count: event.count }) })
    case 'hiredMuscle':
      return tell(event.from === null ? 'hired' : 'hiredAway')
    case 'hired':
      return tell(event.from === null ? 'hired' : 'hiredAway', {
        pieces: words(`some.${event.hireling}`),
      })
    case 'bribedOfficial':
      return event.card ? tell('bribedKnown', { card: cardName(event.card) }) : tell('bribed')
    case 'laundered':
      return tell(event.fee > 0 ? 'laundered' : 'launderedFree', {
        fee: money(event.fee),
        total: money(event.total),
      })
    case 'assigned':
      if (event.moves.length === 0) return tell('stayed')
      return tell(event.returned ? 'returned' : 'assigned', { journeys: journeysOf(event.moves) })
    case 'muscleLeft':
      return tell('muscleLeft', { area: placeName(event.from) })
    case 'attacked':
      return tell(`attacked.${outcomeOf(event)}`, {
        own: event.strength,
        theirs: event.rivalStrength,
        killed: pieceList(event.killed),
        losses: pieceList(event.losses),
      })
    case 'offered':
      return offerOf(event.offer)
    case 'offerEnded': {
      const { offer, because } = event
      if (because === 'replaced') return undefined
      return tell(because, { who: named(offer.from), rival: named(offer.to) })
    }
    case 'agreed':
      if (event.deal.inReturn) return exchangeOf('agreed', event.deal)
      return tell(`agreed.${event.deal.promise}`)
    case 'judged': {
      const { sum, promise } = event.deal
      return tell(`${event.kept ? 'kept' : sum > 0 ? 'broken' : 'brokenUnpaid'}.${promise}`)
    }
    case 'lastRoundAsked':
      return tell(event.agree ? 'lastRoundAsked' : 'lastRoundUnasked', { count: event.missing })
    case 'lastRoundCalled':
      return tell('lastRoundCalled', { rounds: event.rounds })
    case 'ended':
      return tell('ended', { winners: event.winners.map(named), count: event.winners.length })
    default:
      return tell(event.type)
  }
}
