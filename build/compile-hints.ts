import type { Plugin } from 'vite'

/** Has V8 compile each script as it arrives, off the main thread, and not during a first tap. */
export function compileHints(): Plugin {
  return {
    name: 'compile-hints',
    generateBundle: {
      // The hint counts only on the first line, and Vite puts code above a banner.
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
        }
      },
    },
  }
}
