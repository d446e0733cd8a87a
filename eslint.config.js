import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const USE_STORAGE = 'It throws when cookies are blocked. Use connection/storage.ts.'

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results', 'screenshots'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  {
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', { max: 400, skipBlankLines: true }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  { files: ['**/*.js', '**/*.mjs'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.ts', '**/*.vue'],
    ignores: ['tests/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['engine/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'The engine has no clock.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use a seeded stream.' },
      ],
    },
  },
  {
    files: ['renderer/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['localStorage', 'sessionStorage'].map((name) => ({ name, message: USE_STORAGE })),
      ],
      'no-restricted-imports': [
        'error',
        {
          name: '@vueuse/core',
          importNames: ['useLocalStorage', 'useSessionStorage'],
          message: USE_STORAGE,
        },
      ],
    },
  },
  {
    files: ['renderer/browser-check.js'],
    languageOptions: { ecmaVersion: 5, sourceType: 'script', globals: globals.browser },
    rules: { 'no-var': 'off' },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    rules: {
      'vue/no-v-html': 'error',
      'vue/no-bare-strings-in-template': 'error',
      'vue/no-undef-components': 'error',
      'vue/no-unused-properties': 'error',
    },
  },
)
