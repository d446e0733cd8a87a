<template>
  <svg viewBox="0 0 480 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <path d="M0 0h480v300H0z" fill="#4a1215" />
    <g fill="none" stroke="#d9b05a">
      <circle
        cx="240"
        cy="240"
        r="200"
        stroke-width="400"
        stroke-dasharray="26 26.36"
        opacity=".1"
      />
      <circle cx="240" cy="160" r="108" stroke-width="2" />
    </g>
    <circle cx="240" cy="160" r="100" fill="#e2bd6a" />
    <path
      d="M240 60c-60 40-60 160 0 200 60-40 60-160 0-200-118 18-118 182 0 200 118-18 118-182 0-200v200M140 160h200M154 110q86 22 172 0"
      fill="none"
      stroke="#a17c34"
    />
    <g
      v-for="place in [
        '34 168) scale(.56',
        '446 168) scale(.56',
        '118 144) scale(.7',
        '362 144) scale(.7',
        '240 88) scale(1.08',
      ]"
      :key="place"
      :transform="`translate(${place})`"
    >
      <path
        d="M-84 240l8-128 54-26h44l54 26 8 128zM-28 30l5-30L0 5l23-5 5 30 30 5c-14 20-102 20-116 0z"
        fill="#120c0b"
        stroke="#d9b05a"
        stroke-linejoin="round"
      />
      <path d="M-25 49h50l-3 24L8 90H-8l-14-17z" fill="#e8c89a" />
      <path d="M-25 48h50l-1 9-47 9zM-9 76h18v2H-9z" fill="#120c0b" />
      <path d="M-21 86 0 96l21-10L0 156z" fill="#f6ecd4" />
      <path
        d="M-27 22h54l1 9h-56zM-5 96H5l-2 8 4 28-7 24-7-24 4-28zM38 112l7 7-7 7-7-7z"
        fill="#b3282d"
      />
    </g>
    <path d="M0 300v-22q240-52 480 0v22z" fill="#16382d" stroke="#d9b05a" stroke-width="2" />
    <path
      d="M128 268h44v5h-44zm3-7h44v5h-44zm-3-7h44v5h-44zm182 14h44v5h-44zm-4-7h44v5h-44z"
      fill="#ebcb7f"
    />
    <path d="m212 262 24-2 6 16-28 2zm32-2 24 2-2 16-28-3z" fill="#f6ecd4" stroke="#120c0b" />
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
  height: 100%;
}
</style>
