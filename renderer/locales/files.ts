import { FALLBACK_LANGUAGE } from '#engine/protocol/language'

// A language is its files, so adding one changes no code. docs/languages.md lists them.

interface About {
  /** In the language itself, for whoever cannot read the one on show. */
  name: string
  /** It has every message, which the tests then check, and so needs no fallback. */
  complete?: boolean
}

const ABOUT = import.meta.glob<About>('./*/language.json', { eager: true, import: 'default' })
const SHARED = import.meta.glob<object>(['./*/*.json', '!./*/{language,bots}.json'], {
  import: 'default',
})
const OF_BOTS = import.meta.glob<object>('./*/bots.json', { import: 'default' })
const OF_GAMES = import.meta.glob<object>('../games/*/locales/*.json', { import: 'default' })
const MANUALS = import.meta.glob<string>('../../docs/games/*.md', { import: 'default' })

export const LANGUAGES = Object.entries(ABOUT).map(([path, about]) => ({
  tag: path.slice('./'.length, -'/language.json'.length),
  ...about,
}))

/** Each file in a language's folder is a namespace: `home.json` holds `home.*`. */
export async function sharedMessages(language: string): Promise<object> {
  const folder = `./${language}/`
  const namespaces = Object.entries(SHARED)
    .filter(([path]) => path.startsWith(folder))
    .map(async ([path, load]) => [path.slice(folder.length, -'.json'.length), await load()])
  return Object.fromEntries(await Promise.all(namespaces))
}

/** A game's messages go under `games.<id>`. The bots' come with them, to keep the first load small. */
export async function gameMessages(game: string, language: string): Promise<object> {
  const [own = {}, bots = {}] = await Promise.all([
    OF_GAMES[`../games/${game}/locales/${language}.json`]?.(),
    OF_BOTS[`./${language}/bots.json`]?.(),
  ])
  return { games: { [game]: own }, bots }
}

/** The game's page of the docs as HTML, and the language that it turned out to be in. */
export async function loadManual(
  game: string,
  language: string,
): Promise<{ html: string; language: string } | undefined> {
  const translated = MANUALS[`../../docs/games/${game}.${language}.md`]
  if (translated) return { html: await translated(), language }
  const original = MANUALS[`../../docs/games/${game}.md`]
  return original && { html: await original(), language: FALLBACK_LANGUAGE }
}
