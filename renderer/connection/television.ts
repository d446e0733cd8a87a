import { readonly, ref } from 'vue'

const open = ref(false)
window.backroom?.watchTelevision((now) => (open.value = now))

/** Whether the desktop app is showing the big screen in its second window. */
export const televisionOpen = readonly(open)

/** In that second window, what lets it watch a locked party. */
export const screenPass = new URLSearchParams(location.search).get('pass') ?? undefined
