<script setup lang="ts">
import { useEventListener, useIntervalFn } from '@vueuse/core'
import { nextTick, onMounted, onUnmounted, shallowRef, useTemplateRef } from 'vue'

// Plain HTTP has no Wake Lock API, but a browser keeps the screen lit while a video plays. This one
// is a blank canvas's stream, so it needs no file, and it is muted, so as not to stop any music.

const FRAME_MS = 500
/** A video that has taken none of this many frames has stalled. */
const STALLED_FRAMES = 4

const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 })
const brush = canvas.getContext('2d')

// WebKit counts only a video that has a sound track, and sees only what is drawn once it plays.
const audio = new AudioContext()
const silence = new ConstantSourceNode(audio, { offset: 0 })
silence.start()

function newStream(): MediaStream {
  const sound = audio.createMediaStreamDestination()
  silence.disconnect()
  silence.connect(sound)
  return new MediaStream([...canvas.captureStream().getTracks(), ...sound.stream.getTracks()])
}

const stream = shallowRef(newStream())
const stop = (): void => stream.value.getTracks().forEach((track) => track.stop())

const video = useTemplateRef<HTMLVideoElement>('video')

function play(): void {
  if (document.hidden) return
  // Either may be refused until the next tap, which tries again.
  if (audio.state !== 'running') audio.resume().catch(() => {})
  if (video.value?.paused) video.value.play().catch(() => {})
}

let frames = 0
function draw(): void {
  brush?.fillRect(0, 0, canvas.width, canvas.height)
  if (++frames % STALLED_FRAMES > 0 || video.value?.readyState !== 0) return
  // WebKit on Linux fails to start about half of all streams, and never recovers one.
  stop()
  stream.value = newStream()
  void nextTick(play)
}

useIntervalFn(draw, FRAME_MS)
onMounted(play)
useEventListener(document, ['click', 'visibilitychange'], play)
onUnmounted(() => {
  stop()
  void audio.close()
})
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
