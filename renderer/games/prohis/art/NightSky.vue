<script setup lang="ts">
import CitySkyline from './CitySkyline.vue'
</script>

<!-- Fills its parent. The city keeps to the scale `--u`, so a tall box only gets more stars. -->
<template>
  <div class="night-sky">
    <CitySkyline class="city">
      <path class="cream" d="M236 200 506-400h160zm440 0L268-400h150z" opacity=".06" />
      <path
        class="stars"
        d="M40 40h0m70-22h0m60 44h0m38-30h0m96-14h0m52 40h0m40-46h0m48 22h0m76-18h0m44 46h0m50-38h0m46 14h0m130-20h0m60 34h0M300-30h0m60-50h0m50 60h0m36-90h0m44 64h0m52-40h0m48 62h0"
      />
    </CitySkyline>
    <span class="moon" />
  </div>
</template>

<style scoped>
.night-sky {
  inset: 0;
  background: linear-gradient(
    to top,
    var(--prohis-skin) calc(var(--u) * 40),
    var(--prohis-blue) calc(var(--u) * 88),
    var(--prohis-navy) calc(var(--u) * 160),
    var(--prohis-night) calc(var(--u) * 330)
  );
}
.city {
  position: absolute;
  bottom: calc(var(--u) * 26);
  width: 100%;
  height: calc(var(--u) * 145);
  overflow: visible;
}
.stars {
  stroke: var(--prohis-cream);
  stroke-width: 1.8;
  stroke-linecap: round;
  opacity: 0.7;
}
.moon {
  position: absolute;
  top: 9%;
  left: 11%;
  width: calc(var(--u) * 22);
  aspect-ratio: 1;
  border-radius: 50%;
  box-shadow: inset calc(var(--u) * 6) calc(var(--u) * -3) var(--prohis-cream);
}
</style>
