const rule = (comment, from, to) => ({
  name: comment.toLowerCase().replaceAll(/\W+/g, '-'),
  severity: 'error',
  comment,
  from,
  to,
})

/** Imports point one way: renderer → engine ← main. */
export default {
  forbidden: [
    rule('The engine stands alone', { path: '^engine/' }, { path: '^(main|preload|renderer)/' }),
    rule(
      'The engine needs no Node',
      { path: '^(engine|renderer)/' },
      { dependencyTypes: ['core'] },
    ),
    rule('The renderer needs no host', { path: '^renderer/' }, { path: '^main/' }),
    rule('The host needs no renderer', { path: '^(main|preload)/' }, { path: '^renderer/' }),
    rule(
      'A game knows no other',
      { path: '^(?:engine|renderer)/games/([^/]+)/' },
      { path: '^(engine|renderer)/games/[^/]+/', pathNot: '^(engine|renderer)/games/$1/' },
    ),
    rule(
      'Only a registry names a game',
      { path: '^(engine|main|preload|renderer)/', pathNot: '/games/([^/]+/|index\\.ts$)' },
      { path: '^(engine|renderer)/games/[^/]+/' },
    ),
    rule(
      'Only the shell imports electron',
      { pathNot: '^(main/index\\.ts$|main/desktop/|preload/)' },
      { path: '^node_modules/electron/' },
    ),
    rule('No cycles', {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
}
