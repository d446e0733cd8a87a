import { extrasTable, playExtras } from '../support/extras'
import { expect, test } from '../support/fixtures'
import { stopClock, takeClock } from '../table/clock'

const LONGEST_NAMES = ['Anna', 'Beth', 'Cleo', 'Dora', 'Elsa'].map(
  (name) => `${name} Montgomery-Hamilton`,
)

test('a headline that names five long names is shown whole', async ({ room, host }) => {
  const extras = await extrasTable(host, 'family', ...LONGEST_NAMES)
  await extras[0].exchange({ type: 'start' })
  await playExtras(extras, () => extras[0].view.stage === 'callVote')
  await extras[0].ask({ type: 'configure', pace: 'relaxed' })
  const television = await room.bigScreen()
  await takeClock(television)
  const headline = television.getByTestId('headline')
  await expect(headline).toBeVisible()
  await stopClock(television)
  await playExtras(extras, () => extras[0].view.stage === 'vote')
  for (const name of LONGEST_NAMES) await expect(headline).toContainText(name)
  const overflow = (text: HTMLElement) => text.offsetHeight - text.parentElement.clientHeight
  await expect.poll(() => headline.evaluate(overflow)).toBeLessThanOrEqual(0)
})
