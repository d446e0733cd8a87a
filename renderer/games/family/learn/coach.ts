import { afterDraft, draftRefusal } from '#engine/games/family/assign'
import { AREAS, areasOf, bossOf, LIEUTENANTS, type Area } from '#engine/games/family/board'
import { currentBanner, suggestedCards } from '#engine/games/family/income'
import { threatsTo } from '#engine/games/family/planning/exposure'
import type { Event, PromptOf, View } from '#engine/games/family/schemas'
import { possibleAttacks } from '#engine/games/family/war'
import type { Lesson, Words } from '#renderer/table/contract'
import { named, placeName, words } from '../words'

function teach(key: string, spotlight: string, blanks?: Words['blanks']): Lesson {
  return { words: words(`coach.${key}`, blanks), spotlight }
}

/** An area in which the learner could attack, by bringing in the Boss alone. */
function whereBossCouldAttack({ pieces, sheltered, seat }: View): Area | undefined {
  const boss = bossOf(pieces, seat ?? 0)
  return AREAS.find((area) => {
    const draft = [{ piece: boss.id, to: area }]
    if (draftRefusal(pieces, seat ?? 0, draft)) return false
    const attacks = possibleAttacks({ pieces: afterDraft(pieces, draft), sheltered }, seat ?? 0)
    return attacks.some((attack) => attack.area === area)
  })
}

function turnLesson(view: View, prompt: PromptOf<'turn'>, hasAttacked: boolean): Lesson {
  const isLast = view.round === view.rounds
  const isOffTheMap = areasOf(view.pieces, view.seat ?? 0).length === 0
  // Forced laundering hides the later steps, which are still to come.
  if (!prompt.assign && !prompt.mustLaunder) {
    if (prompt.attacks.length + prompt.liquidate.length > 0) return teach('war', 'targets')
    return teach(isLast ? 'finish' : 'endTurn', 'end-turn')
  }
  const area = hasAttacked || isOffTheMap ? undefined : whereBossCouldAttack(view)
  if (area) return teach('bringBoss', area, { place: placeName(area) })
  if (isLast) return teach(prompt.launder ? 'launderAll' : 'finish', 'end-turn')
  return isOffTheMap ? teach('return', 'committee') : teach('plan', 'panel')
}

function stationLesson(view: View, left: number): Lesson {
  if (left === LIEUTENANTS) return teach('station', 'map')
  const [threat] = threatsTo(view, view.seat ?? 0)
  if (threat && left > 2)
    return teach('exposed', threat.area, {
      place: placeName(threat.area),
      who: named(threat.rival),
    })
  return left > 2 ? teach('control', 'map') : teach('stop', 'stop')
}

function incomeLesson(view: View): Lesson {
  const banner = currentBanner(view)
  if (banner) return teach(banner === 'official' ? 'yellowBanner' : 'banner', 'panel')
  return teach(suggestedCards(view).length > 0 ? 'income' : 'incomeNoCards', 'panel')
}

/** The coach speaks only while the game waits for the learner, so that there is time to read. */
export function coach(view: View, events: readonly Event[]): Lesson | undefined {
  const { seat, prompt, round, offers, hirelings, standing } = view
  // An offer that is left lying must not hide the lessons of the income and the turn.
  const hasOwnLesson = prompt?.kind === 'playCards' || prompt?.kind === 'turn'
  if (!hasOwnLesson && offers.some(({ to }) => to === seat)) return teach('offer', 'offers')

  const hasOffered = events.some((event) => event.type === 'offered' && event.offer.from === seat)
  const mayTryDeal = round > 1 && !hasOffered && Boolean(standing?.left)
  const auditor = hirelings.auditor?.employer
  switch (prompt?.kind) {
    case undefined:
      if (view.stage !== 'callVote') return undefined
      return mayTryDeal ? teach('deal', 'deal') : teach('talk', 'ready')
    case 'station':
      return stationLesson(view, prompt.left)
    case 'propose':
      return auditor === undefined || auditor === seat
        ? teach('propose', 'panel')
        : teach('auditorHired', 'panel', { who: named(auditor) })
    case 'callVote':
      return mayTryDeal ? teach('deal', 'deal') : teach('callVote', 'panel')
    case 'playCards':
      return incomeLesson(view)
    case 'turn': {
      const hasAttacked = events.some((it) => it.type === 'attacked' && it.seat === seat)
      return turnLesson(view, prompt, hasAttacked)
    }
    default:
      return teach(prompt?.kind ?? 'talk', 'panel')
  }
}
