import type { Temperament } from '#engine/core/bot'
import type { Seat } from '#engine/core/game'
import type { Random } from '#engine/core/random'
import { Memory } from './beliefs/memory'
import { withNerve, type Manner } from './manner'
import { USUAL_PLAYER, varied, type Player, type Style } from './policy/style'

/** A rival is imagined with one of this many styles, each this far from `normal`'s or `hard`'s. */
const IMAGINED_STYLES = 24
const STYLE_SPREAD = 0.35

/** Who a bot is, and all that it remembers. */
export class BotContext {
  readonly memory: Memory
  readonly styles: readonly Style[]
  readonly imagined: Pick<Player, 'styles' | 'networks'>[]

  constructor(
    readonly manner: Manner,
    readonly temperament: Temperament,
    seat: Seat,
    seats: number,
    readonly random: Random,
  ) {
    this.memory = new Memory(seat, seats)
    this.styles = manner.styles.map((style) => withNerve(style, temperament))
    this.imagined = Array.from({ length: IMAGINED_STYLES }, (_, index) => {
      const isSharp = index < manner.sharpRivals * IMAGINED_STYLES
      const { styles, networks } = isSharp ? manner.learned : USUAL_PLAYER
      return { networks, styles: styles.map((style) => varied(style, STYLE_SPREAD, random)) }
    })
  }
}
