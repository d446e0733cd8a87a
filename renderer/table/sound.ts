import { useEventListener } from '@vueuse/core'
import type { Sound } from './contract'
import { useProfileStore } from '../connection/profile-store'
import { televisionOpen } from '../connection/television'

type TableSound = Sound | 'turn' | 'chat' | 'fanfare' | 'drumroll'

/** A struck note, or noise around that pitch, which glides to `to` as it dies away. */
type Voice = [
  wave: OscillatorType | 'noise',
  at: number,
  seconds: number,
  hertz: number,
  to?: number,
]

const VOLUME = 0.09
/** Sounds closer than this would only smear. */
const GAP_SECONDS = 0.08

/** On, off, on. */
const TURN_VIBRATION_MS = [120, 80, 120]

const VOICES: Record<TableSound, Voice[]> = {
  card: [['noise', 0, 0.09, 2600, 1300]],
  slide: [['noise', 0, 0.32, 500, 1100]],
  coins: [
    ['sine', 0, 0.16, 2640],
    ['sine', 0.06, 0.18, 3320],
    ['sine', 0.14, 0.3, 2960],
  ],
  stamp: [
    ['sine', 0, 0.18, 170, 55],
    ['noise', 0, 0.08, 700],
  ],
  whistle: [
    ['sine', 0, 0.14, 1850, 2050],
    ['sine', 0.16, 0.42, 1950, 2150],
    ['sine', 0.16, 0.42, 1985, 2185],
  ],
  gavel: [
    ['triangle', 0, 0.09, 420, 160],
    ['triangle', 0.19, 0.13, 400, 140],
    ['noise', 0.19, 0.04, 1400],
  ],
  shot: [
    ['noise', 0, 0.3, 1500, 150],
    ['sine', 0, 0.2, 130, 40],
  ],
  turn: [
    ['sine', 0, 0.5, 784],
    ['sine', 0.14, 0.8, 1047],
  ],
  chat: [['sine', 0, 0.12, 620, 760]],
  drumroll: Array.from({ length: 16 }, (_, beat) => ['noise', beat * 0.055, 0.07, 240 + beat * 12]),
  fanfare: [
    ['triangle', 0, 0.3, 392],
    ['triangle', 0.13, 0.3, 523],
    ['triangle', 0.26, 0.3, 659],
    ['triangle', 0.42, 1.1, 880],
    ['triangle', 0.42, 1.1, 523],
  ],
}

let audio: AudioContext | undefined
let lastAt = -Infinity

function hiss(context: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate)
  buffer.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 4 - 2))
  return new AudioBufferSourceNode(context, { buffer })
}

function playVoice(context: AudioContext, [wave, at, seconds, hertz, to = hertz]: Voice): void {
  const start = context.currentTime + at
  const end = start + seconds
  const pitched =
    wave === 'noise'
      ? new BiquadFilterNode(context, { type: 'bandpass' })
      : new OscillatorNode(context, { type: wave })
  const source = pitched instanceof OscillatorNode ? pitched : hiss(context, seconds)
  if (source !== pitched) source.connect(pitched)
  pitched.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, end)

  const envelope = new GainNode(context, { gain: 0 })
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME, start + 0.008)
    .exponentialRampToValueAtTime(0.0005, end)
  pitched.connect(envelope).connect(context.destination)
  source.start(start)
  source.stop(end)
}

function unlock(): void {
  if (!useProfileStore().sound || audio?.state === 'running') return
  void (audio ??= new AudioContext()).resume()
}

/**
 * A browser lets sound start only during a gesture, and a locked phone stops it again. Listening
 * from the first screen lets the tap on "Sit down" allow the chime of the first turn.
 */
export function useSoundUnlock(): void {
  useEventListener(['click', 'keydown', 'change'], unlock)
  useEventListener(document, 'visibilitychange', () => audio && !document.hidden && unlock())
}

/** Plays the table's sounds, unless the player has muted them. A turn also vibrates a phone. */
export function useSound(): (sound: TableSound | undefined) => void {
  const profile = useProfileStore()
  // The app's windows and some televisions need no gesture.
  unlock()

  return (sound) => {
    if (!sound || !profile.sound || audio?.state !== 'running') return
    // The television window plays the table's sounds through the same audio.
    if (televisionOpen.value && sound !== 'turn' && sound !== 'chat') return
    if (sound === 'turn') navigator.vibrate?.(TURN_VIBRATION_MS)
    if (sound !== 'turn' && audio.currentTime - lastAt < GAP_SECONDS) return
    const context = audio
    lastAt = context.currentTime
    for (const voice of VOICES[sound]) playVoice(context, voice)
  }
}
