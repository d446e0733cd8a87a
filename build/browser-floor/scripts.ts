import { resolve } from 'node:path'
import type { Identifier } from '@mdn/browser-compat-data'
import ts from 'typescript'
import { browsersLacking, mdn, type Finding } from './support'

// A name alone does not tell `list.with()` from a method of ours, so this asks the type checker.

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  strict: true,
  types: [],
}

const builtins = mdn.javascript.builtins as Identifier
const GLOBALS = { ...mdn.api, ...builtins?.Intl, ...builtins } as Identifier
const LOOKBEHIND = mdn.javascript.regular_expressions?.lookbehind_assertion

/** MDN's entry for one of TypeScript's interfaces, such as `ReadonlyArray` or `MapConstructor`. */
function interfaceNamed(name: string): Identifier | undefined {
  const plain = name
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^\w+Iterator$|^IteratorObject$/, 'Iterator')
  return GLOBALS[plain]
}

function memberOf(owners: string[], member: string): Identifier | undefined {
  return owners
    .map(interfaceNamed)
    .flatMap((owner) => owner?.[member] ?? owner?.[`${member}_static`] ?? [])[0]
}

function featureOf(name: ts.Identifier, program: ts.Program): Identifier | undefined {
  const checker = program.getTypeChecker()
  const declaration = checker.getSymbolAtLocation(name)?.declarations?.[0]
  const { parent, text } = name
  if (!declaration) {
    // A component's props have no type here, so a method called on one may be any of these.
    const isMethod = ts.isPropertyAccessExpression(parent) && ts.isCallExpression(parent.parent)
    const called = isMethod && parent.name === name && parent.parent.expression === parent
    return called ? memberOf(['Array', 'String', 'Set', 'Element'], text) : undefined
  }
  if (!program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return undefined
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== name)
    return GLOBALS[text] ?? mdn.api.Window?.[text]

  // MDN files a mixin's members under the interfaces that take it in, so try the receiver's too.
  const withBases = (type: ts.Type): string[] => [
    type.getSymbol()?.name ?? '',
    ...(type.getBaseTypes() ?? []).flatMap(withBases),
  ]
  const owners = [
    ts.isInterfaceDeclaration(declaration.parent) ? declaration.parent.name.text : '',
    ...withBases(checker.getTypeAtLocation(parent.expression).getNonNullableType()),
    parent.expression.getText(),
  ]
  return memberOf(owners, text)
}

/** `navigator.vibrate?.()` has allowed for the browsers that lack it. */
function isOptional(name: ts.Identifier): boolean {
  const { parent } = name.parent
  const isChain = ts.isCallChain(parent) || ts.isPropertyAccessChain(parent)
  return isChain && !!parent.questionDotToken && parent.expression === name.parent
}

/** Checks these scripts, given as TypeScript by path. A path need not be on disk. */
export function checkScripts(sources: ReadonlyMap<string, string>): Finding[] {
  const pathOf = (file: string): string => resolve(file.endsWith('.ts') ? file : `${file}.ts`)
  const texts = new Map([...sources].map(([file, text]) => [pathOf(file), text]))
  const host = ts.createCompilerHost(OPTIONS, true)
  host.readFile = (path) => texts.get(resolve(path)) ?? ts.sys.readFile(path)
  const program = ts.createProgram([...texts.keys()], OPTIONS, host)

  return [...sources.keys()].flatMap((file) => {
    const source = program.getSourceFile(pathOf(file)) as ts.SourceFile
    const findings: Finding[] = []
    function check(node: ts.Node, feature: string, data: Identifier | undefined): void {
      const lacking = browsersLacking(data)
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1
      if (lacking.length > 0) findings.push({ file, line, feature, lacking })
    }
    function visit(node: ts.Node): void {
      if (ts.isTypeNode(node)) return
      if (ts.isIdentifier(node) && !isOptional(node))
        check(node, node.text, featureOf(node, program))
      if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text))
        check(node, 'a lookbehind', LOOKBEHIND)
      ts.forEachChild(node, visit)
    }
    visit(source)
    return findings
  })
}
