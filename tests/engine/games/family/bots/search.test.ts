import { expect, test } from 'vitest'
import { hint } from '#engine/games/family/bots/hint'
import { family } from '#engine/games/family/index'
import { twinChoices } from '#tests/engine/fair-play'
import { isSearchable } from '#tests/engine/searchable'
import { subject } from '../subject'

isSearchable(subject, { sizes: [3, 4, 5], every: 3 })

test.each([{}, { noShelter: true, spentRackets: true }])(
  'the hint is the same whatever the unseen cards are, with %j',
  (houseRules) => {
    const asker = (setup) => {
      const events = []
      return {
        observe: (event) => events.push(event),
        decide: (view) => ({
          ...family.bots.random(setup).decide(view),
          advice: hint(view, events),
        }),
      }
    }
    const short = { ...subject, options: { rounds: 6, ...houseRules } }
    const choices = [...twinChoices(short, asker, 4, 17)]
    expect(choices).not.toEqual([])
    for (const { real, disguised } of choices) expect(disguised).toEqual(real)
  },
)
