<!-- The road meets the wheels at y = 130. Only a wide screen sees past x = 0 and x = 358. -->
<template>
  <svg class="prohis-art" viewBox="0 0 358 130" aria-hidden="true">
    <path class="wall" d="M-600 88H960v30H-600z" />
    <path class="navy" d="M-600 85H960v4H-600z" />
    <path class="bricks" d="M-600 95H960M-591 102H960M-600 109H960" />

    <!-- Where every convoy is bound. -->
    <path class="brick" d="M392 118V50l24-9v-7l42-14 42 14v7l24 9v68z" />
    <path class="trim" d="m389 51 27-10v-7l42-14 42 14v7l27 10" stroke-width="2.5" />
    <path class="shade" d="M392 54h132v5H392zm0 55h132v9H392z" />
    <path class="gold" d="M428 118V78q30-20 60 0v40zm-28-48h14v20h-14zm102 0h14v20h-14z" />
    <path class="bark" d="M428 118V78q11-7 22-9v49zm60 0V78q-11-7-22-9v49z" />
    <path class="frames" d="M407 70v20m-7-10h14m95-10v20m-7-10h14M428 82l22 34m38-34-22 34" />
    <circle class="gold" cx="458" cy="42" r="7" />
    <path class="frames" d="M458 35v14m-7-7h14" />

    <g v-for="x in [-128, 14, 560]" :key="x" :transform="`translate(${x})`">
      <circle class="gold" cy="34" r="20" opacity=".12" />
      <circle class="gold" cy="34" r="11" opacity=".2" />
      <path class="black" d="M-1.3 40h2.6v62l3 4v12h-8.6v-12l3-4zM-7 28l7-7 7 7z" />
      <path class="cream" d="M-5.5 28h11l-2 12h-7z" />
    </g>

    <path class="paving" d="M-600 117H960v4H-600z" />
    <path class="tarmac" d="M-600 121H960v20H-600z" />
    <path class="gold" d="M450 118h16l26 18h-68z" opacity=".2" />
    <path class="trim" d="M-600 133H960" stroke-dasharray="16 14" opacity=".5" />
  </svg>
</template>

<style scoped>
svg {
  overflow: visible;
}
.wall {
  fill: #33466a;
}
.bricks {
  stroke: var(--prohis-navy);
  stroke-dasharray: 15 3;
  opacity: 0.5;
}
.brick {
  fill: var(--prohis-brick);
}
.frames {
  fill: none;
  stroke: var(--prohis-wine);
  stroke-width: 1.5;
}
.paving {
  fill: #66708a;
}
.tarmac {
  fill: #394057;
}
</style>
