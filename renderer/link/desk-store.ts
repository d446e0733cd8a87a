import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type {
  Desk,
  DeskAnswers,
  DeskMessage,
  DeskProblem,
  DeskRequest,
} from '../../engine/protocol/desk'
import { openLine, type Line } from './line'

type Request = DeskRequest extends infer One
  ? One extends unknown
    ? Omit<One, 'ref'>
    : never
  : never
type AnswerTo<Type> = Type extends keyof DeskAnswers ? DeskAnswers[Type] : undefined

/** The desk's own refusals, and the one that it cannot send. */
export type Problem = DeskProblem | { reason: 'offline'; detail?: undefined }
export type Outcome<Answer> = { problem: null; answer: Answer } | { problem: Problem }

const IMPORT_REF = 0

/** The owner's side of the host: all that lies outside a table. A guest's page never opens it. */
export const useDeskStore = defineStore('desk', () => {
  const key = ref<string | null>(null)
  const desk = shallowRef<Desk | null>(null)
  const online = ref(false)
  /** The host has started again since this page was given its key. */
  const staleKey = ref(false)
  const owner = computed(() => key.value !== null && !staleKey.value)

  const waiting = new Map<number, (outcome: Outcome<unknown>) => void>()
  let line: Line<DeskRequest> | undefined
  let lastRef = IMPORT_REF

  function settle(ref: number, outcome: Outcome<unknown>): void {
    waiting.get(ref)?.(outcome)
    waiting.delete(ref)
  }

  function drop(): void {
    online.value = false
    for (const ref of waiting.keys()) settle(ref, { problem: { reason: 'offline' } })
  }

  function hear(message: DeskMessage): void {
    if (message.type === 'desk') {
      desk.value = { ...desk.value, ...message.desk } as Desk
      online.value = true
    } else if (message.type === 'done') {
      settle(message.ref, { problem: null, answer: message.answer })
    } else if (message.type === 'refused') {
      settle(message.ref, { problem: { reason: message.reason, detail: message.detail } })
    } else {
      line?.close()
      staleKey.value = true
      drop()
    }
  }

  function open(ownerKey: string): void {
    key.value = ownerKey
    line = openLine({ query: '?desk', key: ownerKey, pings: false, hear, drop })
  }

  function post<Answer>(ref: number, message: DeskRequest | Blob): Promise<Outcome<Answer>> {
    return new Promise((resolve) => {
      waiting.set(ref, resolve as (outcome: Outcome<unknown>) => void)
      if (!line?.send(message)) settle(ref, { problem: { reason: 'offline' } })
    })
  }

  function ask<Asked extends Request>(request: Asked): Promise<Outcome<AnswerTo<Asked['type']>>> {
    return post(++lastRef, { ...request, ref: lastRef } as DeskRequest)
  }

  function importSave(file: Blob): Promise<Outcome<DeskAnswers['importSave']>> {
    return post(IMPORT_REF, file)
  }

  return { key, desk, online, staleKey, owner, open, ask, importSave }
})
