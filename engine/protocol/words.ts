// The protocol's fixed words, apart from its schemas so that a page can load them without zod.

export const INTRO_ACTIONS = ['offer', 'play', 'stop'] as const
export type IntroAction = (typeof INTRO_ACTIONS)[number]

export const STAGES = ['lobby', 'playing', 'finished'] as const
export type Stage = (typeof STAGES)[number]

/** How long bots leave people to read what has happened. */
export const PACES = ['relaxed', 'brisk', 'instant'] as const
export type Pace = (typeof PACES)[number]

/** What each pace makes of an event's reading time. */
export const PACE_FACTOR: Record<Pace, number> = { relaxed: 1, brisk: 0.5, instant: 0 }

/** How long the optional clock may give a player. */
export const CLOCK_SECONDS = { min: 10, max: 600 }

/** One-tap chat lines. They travel as these words, so each device shows its own language. */
export const PHRASES = [
  'trustMe',
  'liar',
  'deal',
  'noDeal',
  'makeOffer',
  'regret',
  'wellPlayed',
  'oneMoment',
] as const
export type Phrase = (typeof PHRASES)[number]

/** The phrases that a bot answers according to how it feels about the speaker. */
export const OVERTURES: readonly Phrase[] = ['trustMe', 'deal', 'makeOffer']

/** A bot has this many lines for each cue. */
export const LINES_A_CUE = 3

/** Why the table turned a message down. A game adds reasons of its own for moves. */
export const TABLE_REFUSALS = [
  'malformed',
  'tooBig',
  'tooFast',
  'sayHelloFirst',
  'noTable',
  'notOwner',
  'notSeated',
  'alreadySeated',
  'wrongStage',
  'locked',
  'tableFull',
  'tooFewPlayers',
  'tooManyPlayers',
  'unknownGame',
  'badOptions',
  'noSuchSeat',
  'personaTaken',
  'noSuchGuest',
  'noSuchRequest',
  'needsConsent',
  'tooManyRequests',
  'nameEmpty',
  'nameTooLong',
  'chatEmpty',
  'chatTooLong',
  'botHasSeat',
  'promptClosed',
  'notSaved',
  'requestDeclined',
  'noSuchTable',
  'tooManyTables',
  'lastTable',
  'partyFull',
  'gamesInPlay',
  'eveningOver',
  'notAwaited',
  'tooSoon',
  'needsThird',
  'needsApproval',
  'noElection',
  'hostFault',
] as const
export type TableRefusal = (typeof TABLE_REFUSALS)[number]

/** Why a socket is being closed for good. A page does not reconnect by itself after one of these. */
export const CLOSE_REASONS = [
  'displaced',
  'removed',
  'locked',
  'tooManySpectators',
  'tooManyFromAddress',
  'badKey',
  'badAddress',
  'badHost',
  'otherHost',
  'notEncrypted',
  'otherVersion',
] as const
export type CloseReason = (typeof CLOSE_REASONS)[number]

export const DESK_REFUSALS = [
  'malformed',
  'unknownGame',
  'noTable',
  'noSuchSave',
  'saveInUse',
  'saveUnfinished',
  'saveEmpty',
  'saveDamaged',
  'saveTooNew',
  'saveTooBig',
  'notSaved',
  'cannotListen',
  'badAddress',
  'notLocal',
  'unreachable',
  'notBackroom',
  'otherVersion',
  'hostFault',
] as const
export type DeskRefusal = (typeof DESK_REFUSALS)[number]
