import type { View } from '#engine/games/family/schemas'
import type { Words } from '#renderer/table/contract'
import { named, words } from '../words'

export function status({ prompt, stage, awaited, seat, meeting }: View): Words {
  if (prompt && awaited.some((other) => other === seat)) {
    const isForced = prompt.kind === 'turn' && prompt.mustLaunder
    return words(`asked.${isForced ? 'mustLaunder' : prompt.kind}`)
  }
  if (stage === 'propose' && meeting?.floated)
    return words('waiting.floated', { who: awaited.map(named) })
  // A long list of names would push the table off a phone, and the seats show who they are.
  if (awaited.length > 2) return words('waiting.many', { count: awaited.length })
  return words(`waiting.${stage}`, { who: awaited.map(named) })
}
