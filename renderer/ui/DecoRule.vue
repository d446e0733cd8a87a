<template>
  <div class="deco-rule" aria-hidden="true">
    <svg viewBox="0 0 56 14">
      <path
        d="M28 0l7 7-7 7-7-7zM14 4l3 3-3 3-3-3zm28 0 3 3-3 3-3-3zM3 5.5 4.5 7 3 8.5 1.5 7zm50 0L54.5 7 53 8.5 51.5 7z"
      />
    </svg>
  </div>
</template>

<style scoped>
.deco-rule {
  display: flex;
  align-items: center;
  gap: 0.4em;
}

.deco-rule::before,
.deco-rule::after {
  content: '';
  flex: 1;
  height: 1px;
  background: linear-gradient(90deg, transparent, var(--brass-400));
}

.deco-rule::after {
  scale: -1 1;
}

svg {
  width: 3em;
  fill: var(--brass-400);
}
</style>
