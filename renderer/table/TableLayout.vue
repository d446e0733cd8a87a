<template>
  <div class="table-layout">
    <div class="top"><slot name="bar" /></div>
    <div class="notes"><slot name="notes" /></div>
    <main class="board"><slot /></main>
    <div class="foot"><slot name="foot" /></div>
    <aside v-if="$slots.side" class="side"><slot name="side" /></aside>
  </div>
</template>

<style scoped>
.table-layout {
  position: relative;
  display: grid;
  grid-template:
    'top top top' auto
    'notes notes side' auto
    'board board side' minmax(min(15rem, 60dvh), 1fr)
    'foot foot side' auto / auto minmax(0, 1fr) auto;
  height: 100%;
  min-height: 0;
  overflow: hidden auto;
}

/* Uppermost, so that a touch on it is not first looked for all over the board. */
.top {
  z-index: 1;
  grid-area: top;
  min-width: 0;
  /* A layer of its own, since its caption changes with every scene. */
  will-change: opacity;
}

.notes {
  grid-area: notes;
  contain: inline-size;
}

.board {
  position: relative;
  grid-area: board;
  container: board / size;
  contain: strict;
}

.foot {
  grid-area: foot;
  contain: inline-size;
}

.side {
  display: flex;
  flex-direction: column;
  grid-area: side;
  gap: var(--space-2);
  width: clamp(16rem, 19vw, 21rem);
  padding: var(--space-3);
  border-left: 1px solid var(--line);
  background: var(--felt-950);
  contain: size;
}

/* A phone on its side has width to spare, and no height. */
@media (max-height: 30rem) and (min-width: 36rem) {
  .table-layout {
    grid-template-areas: 'top top top' 'notes . side' 'notes board side' 'foot foot side';
  }

  .notes:has(*) {
    width: 12rem;
    overflow-y: auto;
    contain: size;
  }
}
</style>
