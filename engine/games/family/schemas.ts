import type * as z from 'zod'
import { eventSchema } from './schemas/events'
import { moveSchema, optionsSchema } from './schemas/moves'
import type * as parts from './schemas/parts'
import { viewSchema, type meeting, type prompt, type standing, type turn } from './schemas/view'

export { eventSchema, moveSchema, optionsSchema, viewSchema }

export type Options = z.infer<typeof optionsSchema>
export type Move = z.infer<typeof moveSchema>
export type View = z.infer<typeof viewSchema>
export type Event = z.infer<typeof eventSchema>
export type Prompt = z.infer<typeof prompt>
export type Standing = z.infer<typeof standing>
export type Range = z.infer<typeof parts.range>
export type Piece = z.infer<typeof parts.piece>
export type Assignment = z.infer<typeof parts.assignment>
export type Share = z.infer<typeof parts.share>
export type Split = z.infer<typeof parts.split>
export type Weight = z.infer<typeof parts.weight>
export type Vote = z.infer<typeof parts.vote>
export type Tally = z.infer<typeof parts.tally>
export type Takings = z.infer<typeof parts.takings>
export type Attack = z.infer<typeof parts.attack>
export type Deal = z.infer<typeof parts.deal>
export type Agreement = z.infer<typeof parts.agreement>
export type Offer = z.infer<typeof parts.offer>
export type Meeting = z.infer<typeof meeting>
export type Turn = z.infer<typeof turn>

export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>
export type PromptOf<Kind extends Prompt['kind']> = Extract<Prompt, { kind: Kind }>
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>
