import { hint } from '#engine/games/family/bots/hint'
import { serveHints } from '#renderer/table/learn/serve-hints'

serveHints(hint)
