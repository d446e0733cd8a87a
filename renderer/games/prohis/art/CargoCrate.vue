<template>
  <svg class="prohis-art" viewBox="0 0 100 140" aria-hidden="true">
    <rect class="bark" width="100" height="140" rx="4" />
    <path class="wood" d="M4 4h21v132H4zm23.5 0h21v132h-21zM51 4h21.5v132H51zm24 0h21v132H75z" />
    <path class="shade" d="M4 4h92v132H4z" />
    <path class="batten wood" d="m80 20 10 12-70 88-10-12z" />
    <path class="batten wood" d="M2 2h14v136H2zm82 0h14v136H84z" />
    <path class="batten wood" d="M2 2h96v18H2zm0 118h96v18H2z" />
    <path class="nails" d="M10 11h0m80 0h0M10 129h0m80 0h0" />
    <path class="batten cream" d="m50 48 19 22-19 22-19-22z" />
    <path class="bark" d="M50 60a5 5 0 0 1 2.5 9.3L55 79H45l2.5-9.7A5 5 0 0 1 50 60z" />
  </svg>
</template>

<style scoped>
.batten {
  stroke: var(--prohis-bark);
  stroke-width: 2.5;
}
.nails {
  stroke: var(--prohis-black);
  stroke-width: 5;
  stroke-linecap: round;
}
</style>
