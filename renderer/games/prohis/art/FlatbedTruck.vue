<!-- The bed runs from x = 4 to 204 at y = 68, and takes four crates. -->
<template>
  <svg class="prohis-art" viewBox="0 0 290 100" aria-hidden="true">
    <ellipse class="black" cx="146" cy="98" rx="146" ry="3" opacity=".6" />
    <path class="black" d="M10 74h272v8H10z" />
    <path class="bark" d="M0 68h208v9H0z" />
    <path class="wood" d="M0 68h208v3H0z" />
    <path class="paint" d="M208 20h34l5 26h30q5 0 5 5v27h-74z" />
    <path class="shade" d="M208 20h34l5 26h30q5 0 5 5v27h-74z" />
    <path class="shade" d="M208 62h74v16h-74z" />
    <path class="black" d="M205 15h38q6 0 7 6h-45z" />
    <path class="gold" d="M214 26h24l4 20h-28zm66 22h4v28h-4zm-3-6h4v5h-4z" />
    <path class="black" d="M218 46q1-6 6-7v-4h-4v-2h3l1-4h7l1 4h4v2h-5v4q5 1 6 7z" />
    <path class="trim" d="M208 52h72m-26 4v9m5-9v9m5-9v9m5-9v9M232 57h7" />
    <path class="cream" d="M284 53q6-2 6 4t-6 4z" />
    <path class="black" d="M216 82v-4h18q6-13 22-13 19 0 24 17z" />
    <g v-for="x in [40, 72, 256]" :key="x" :transform="`translate(${x} 85)`">
      <circle class="black" r="14" />
      <circle class="cream" r="10" />
      <circle class="black" r="7.5" />
      <path class="trim" d="M-8 0H8M0-8V8M-6-6 6 6M6-6-6 6" />
      <circle class="gold" r="2.5" />
    </g>
  </svg>
</template>

<style scoped>
.paint {
  fill: var(--paint, var(--prohis-red));
}
</style>
