import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useTableStore } from '../connection/table-store'

/** Which of the party's dialogs is open. Any screen can open one, and it outlasts that screen. */
export const usePartyDialogs = defineStore('party-dialogs', () => {
  const store = useTableStore()
  const shown = ref<'evening' | 'addTable' | null>(null)

  function open(dialog: 'evening' | 'addTable'): void {
    shown.value = dialog
  }

  function close(): void {
    shown.value = null
  }

  // A new hand, the podium or another party must not arrive behind a dialog.
  watch(
    () => store.match?.id,
    (match) => match && close(),
  )
  watch([() => store.table?.id, () => store.party?.ended], close)

  return { shown, open, close }
})
