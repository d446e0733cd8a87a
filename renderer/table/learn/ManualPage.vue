<script setup lang="ts">
defineProps<{
  /** A page of the project's own docs, turned into HTML by the build. Never anyone's input. */
  html: string
}>()
</script>

<template>
  <!-- eslint-disable-next-line vue/no-v-html -->
  <article class="manual-page paper" v-html="html" />
</template>

<style>
.manual-page {
  padding: min(var(--space-5), 4vw);
  border-radius: var(--radius);
  line-height: 1.5;

  & > * + *,
  li + li {
    margin-top: 0.6em;
  }

  h2,
  h3 {
    margin-top: 1.4em;
  }

  h2 {
    padding-bottom: 0.2em;
    border-bottom: 3px double var(--line);
  }

  ul,
  ol {
    padding-left: 1.4em;
    list-style: revert;
  }

  li::marker {
    color: var(--accent);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  th,
  td {
    min-width: min(3.8em, 18vw);
    padding: 0.3em 0.4em;
    border-bottom: 1px solid var(--line);
    text-align: start;
    vertical-align: top;
  }

  th {
    background: var(--well);
    font-weight: 600;
  }

  blockquote {
    margin-inline: 0;
    padding: 0.4em 0.8em;
    border-left: 3px solid var(--accent);
    background: var(--well);
  }
}
</style>
