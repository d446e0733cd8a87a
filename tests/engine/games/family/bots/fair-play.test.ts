import { playsFair } from '#tests/engine/fair-play'
import { subject } from '../subject'

playsFair({ ...subject, options: { rounds: 6 } }, { sizes: [3, 5], every: 11 })
