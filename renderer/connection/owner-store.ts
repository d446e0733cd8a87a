import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type {
  Desk,
  OwnerAnswers,
  OwnerMessage,
  OwnerProblem,
  OwnerRequest,
} from '#engine/protocol/owner-messages'
import type { ReviewFrame } from '#engine/protocol/review'
import { openConnection, type Connection } from './socket'

type Request = OwnerRequest extends infer One
  ? One extends unknown
    ? Omit<One, 'ref'>
    : never
  : never
type AnswerTo<Type> = Type extends keyof OwnerAnswers ? OwnerAnswers[Type] : undefined

/** The owner's channel's own refusals, and the one that it cannot send. */
export type Problem = OwnerProblem | { reason: 'offline'; detail?: undefined }
export type Outcome<Answer> = { problem: null; answer: Answer } | { problem: Problem }

const IMPORT_REF = 0

/** The owner's side of the host: all that lies outside a table. A guest's page never opens it. */
export const useOwnerStore = defineStore('owner', () => {
  const key = ref<string | null>(null)
  const desk = shallowRef<Desk | null>(null)
  /** The latest word on the saved game's review that was asked for last. */
  const review = shallowRef<ReviewFrame | null>(null)
  const online = ref(false)
  /** The host has started again since this page was given its key. */
  const staleKey = ref(false)
  const owner = computed(() => key.value !== null && !staleKey.value)

  const waiting = new Map<number, (outcome: Outcome<unknown>) => void>()
  let line: Connection<OwnerRequest> | undefined
  let lastRef = IMPORT_REF

  function settle(ref: number, outcome: Outcome<unknown>): void {
    waiting.get(ref)?.(outcome)
    waiting.delete(ref)
  }

  function onDrop(): void {
    online.value = false
    for (const ref of waiting.keys()) settle(ref, { problem: { reason: 'offline' } })
  }

  function onMessage(message: OwnerMessage): void {
    if (message.type === 'desk') {
      desk.value = { ...desk.value, ...message.desk } as Desk
      online.value = true
    } else if (message.type === 'done') {
      settle(message.ref, { problem: null, answer: message.answer })
    } else if (message.type === 'refused') {
      settle(message.ref, { problem: { reason: message.reason, detail: message.detail } })
    } else if (message.type === 'review') {
      review.value = message
    } else {
      line?.close()
      staleKey.value = true
      onDrop()
    }
  }

  function open(ownerKey: string): void {
    key.value = ownerKey
    line = openConnection({ query: '?desk', key: ownerKey, pings: false, onMessage, onDrop })
  }

  function post<Answer>(ref: number, message: OwnerRequest | Blob): Promise<Outcome<Answer>> {
    return new Promise((resolve) => {
      waiting.set(ref, resolve as (outcome: Outcome<unknown>) => void)
      if (!line?.send(message)) settle(ref, { problem: { reason: 'offline' } })
    })
  }

  function ask<Asked extends Request>(request: Asked): Promise<Outcome<AnswerTo<Asked['type']>>> {
    return post(++lastRef, { ...request, ref: lastRef } as OwnerRequest)
  }

  function importSave(file: Blob): Promise<Outcome<OwnerAnswers['importSave']>> {
    return post(IMPORT_REF, file)
  }

  return { key, desk, review, online, staleKey, owner, open, ask, importSave }
})
