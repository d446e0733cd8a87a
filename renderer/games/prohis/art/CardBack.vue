<template>
  <svg class="prohis-art" viewBox="0 0 100 140" aria-hidden="true">
    <rect class="cream" width="100" height="140" rx="7" />
    <rect class="navy" x="3" y="3" width="94" height="134" rx="5" />
    <g class="trim">
      <path d="M16 8h68v8h8v108h-8v8H16v-8H8V16h8z" stroke-width="1.5" />
      <path
        d="M50 70 8 22m42 48L26 8m24 62L42 8m8 62 8-62m-8 62L74 8M50 70l42-48M50 70l42-20M50 70 8 50m0 20h84M50 70 8 90m42-20 42 20M50 70 8 118m42-48-24 62m24-62-8 62m8-62 8 62m-8-62 24 62M50 70l42 48"
        opacity=".5"
      />
      <path class="lozenge" d="m50 26 32 44-32 44-32-44z" stroke-width="2" />
      <path d="m50 35 25 35-25 35-25-35z" />
    </g>
    <path class="gold" d="M50 54a8 8 0 0 1 4 15l4 17H42l4-17a8 8 0 0 1 4-15z" />
  </svg>
</template>

<style scoped>
.lozenge {
  fill: var(--prohis-night);
}
</style>
