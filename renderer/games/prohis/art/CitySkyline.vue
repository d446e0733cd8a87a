<template>
  <svg
    class="prohis-art"
    viewBox="0 0 900 200"
    preserveAspectRatio="xMidYMax slice"
    aria-hidden="true"
  >
    <slot />
    <path
      class="navy"
      d="M0 200V120h30V96h34v40h22V80h10V62h20v18h10v62h30v-36h40v24h20V70h8V52h8l4-30 4 30h8v18h8v76h34v-44h44v30h22V88h12V72h22v16h12v58h30v-32h36V84h10V64h8V48h12v16h8v20h10v58h40v-40h38v34h28V92h30V78h16v70h36v-38h44v24h24V76h10V58h8l3-22 3 22h8v18h10v64h30v-34h38v94z"
    />
    <path
      class="night"
      d="M0 200v-44h50v-16h36v26h54v-40h12v-10h20v10h12v46h60v-22h56v16h40v-34h42v38h66v-18h50v14h52v-38h10v-10h22v10h10v42h70v-24h48v18h56v-30h44v36h50v-16h40v46z"
    />
    <path
      class="trim"
      d="M98 90v40m16-30v30m114-48v50m14-40v40m14-50v30m130-12v30m16-30v20m90-26v40m20-50v40m146-8v40m152-62v50m18-40v40M152 136v24m20-24v14m180-8v24m18-24v14m192-18v24m18-24v24m198-18v20"
      stroke-width="3"
      stroke-dasharray="4 7"
      opacity=".5"
    />
  </svg>
</template>
