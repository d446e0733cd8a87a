<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { onMounted, onUnmounted, useTemplateRef } from 'vue'

// Plain HTTP has no Wake Lock API, but a browser keeps the screen lit while a video plays. This one
// is a blank canvas's stream: it needs no file, and being mute it leaves the guest's music playing.

const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 })
const brush = canvas.getContext('2d')
const stream = canvas.captureStream()
const video = useTemplateRef<HTMLVideoElement>('video')

function play(): void {
  if (document.hidden || !video.value?.paused) return
  // A stream starts with its first drawing.
  brush?.fillRect(0, 0, canvas.width, canvas.height)
  // A phone that is saving power refuses until the next tap, which tries again.
  video.value.play().catch(() => {})
}

onMounted(play)
useEventListener(document, ['click', 'visibilitychange'], play)
onUnmounted(() => stream.getTracks().forEach((track) => track.stop()))
</script>

<template>
  <video
    ref="video"
    class="keep-awake"
    :srcObject.prop="stream"
    muted
    playsinline
    disablepictureinpicture
    tabindex="-1"
    aria-hidden="true"
  />
</template>

<style scoped>
/* Chromium counts only a video that lies in the window and fills a fifth of it. */
.keep-awake {
  position: fixed;
  inset: 0;
  z-index: -1;
  width: 100%;
  height: 100%;
  opacity: 0;
  pointer-events: none;
}
</style>
