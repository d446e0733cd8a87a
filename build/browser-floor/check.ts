import ts from 'typescript'
import { compileScript, parse, registerTS } from 'vue/compiler-sfc'
import { checkScripts } from './scripts'
import { checkStyles } from './styles'
import type { Finding } from './support'

// Vue needs it to read a component's props from an imported type.
registerTS(() => ts)

/** What these scripts, style sheets and components use that the floor lacks. The keys are paths. */
export function checkSources(sources: ReadonlyMap<string, string>): Finding[] {
  const findings: Finding[] = []
  const scripts = new Map<string, string>()
  for (const [file, text] of sources) {
    if (file.endsWith('.css')) findings.push(...checkStyles(file, text))
    else if (!file.endsWith('.vue')) scripts.set(file, text)
    else {
      const { descriptor } = parse(text, { filename: file })
      for (const { content, loc } of descriptor.styles)
        findings.push(...checkStyles(file, content, loc.start.line))
      // Compiled, so that the template's expressions are checked too.
      if (descriptor.scriptSetup ?? descriptor.script)
        scripts.set(file, compileScript(descriptor, { id: file, inlineTemplate: true }).content)
    }
  }

  for (const finding of checkScripts(scripts)) {
    // Compiling has moved a component's lines, so point at the feature's first mention.
    const lines = finding.file.endsWith('.vue') ? sources.get(finding.file)?.split('\n') : undefined
    const mention = lines?.findIndex((line) => new RegExp(`\\b${finding.feature}\\b`).test(line))
    findings.push(mention === undefined ? finding : { ...finding, line: Math.max(1, mention + 1) })
  }
  return findings
}
