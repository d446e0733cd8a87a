import { useStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { deviceStorage } from '../../connection/storage'

/** Keeps a player's cards from whoever sits beside them. */
export const useSecretsStore = defineStore('secrets', () => {
  /** The player's choice, for this device. */
  const faceDown = useStorage('backroom.faceDown', false, deviceStorage, { writeDefaults: false })
  const peeking = ref(false)
  const covered = computed(() => faceDown.value && !peeking.value)
  return { faceDown, peeking, covered }
})
