import MarkdownIt from 'markdown-it'
import type { Plugin } from 'vite'

/** Importing a Markdown file gives its HTML, so the app shows the very text of the docs. */
export function manualPages(): Plugin {
  const markdown = new MarkdownIt({ typographer: true })
  // The window may not navigate, so a link is shown as its text.
  markdown.renderer.rules.link_open = markdown.renderer.rules.link_close = () => ''
  return {
    name: 'manual-pages',
    transform: {
      filter: { id: /\.md$/ },
      handler: (text) => `export default ${JSON.stringify(markdown.render(text))}`,
    },
  }
}
