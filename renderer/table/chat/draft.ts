import { reactive } from 'vue'

/** What a player has set up in the chat and not yet sent. */
export interface ChatDraft {
  text: string
  /** By name, since seats can change places while a whisper is being typed. */
  whisperTo: string | null
}

const drafts = new WeakMap<object, ChatDraft>()

/** Outlives the panel, so that closing it turns no whisper into a line for the whole table. */
export function chatDraftOf(writer: object): ChatDraft {
  const draft = drafts.get(writer) ?? reactive({ text: '', whisperTo: null })
  drafts.set(writer, draft)
  return draft
}
