<script setup lang="ts">
import { computed, ref } from 'vue'
import { HIRELINGS, isMuscle, PRICE, spareLieutenants } from '#engine/games/family/board'
import type { Hireling } from '#engine/games/family/board'
import type { Plan, PlanPreview } from '#engine/games/family/planning/plan'
import type { Piece } from '#engine/games/family/schemas'
import UiStepper from '#renderer/ui/UiStepper.vue'
import { useDraft } from '../draft/store'
import { useSay, useBoard } from '../context'
import { money, named, words } from '../words'
import HireTile, { type ForHire } from './HireTile.vue'
import { vAnnounce } from '#renderer/ui/announcer'

const { plan, offered, closed, cashLeft } = defineProps<{
  plan: Plan
  offered: PlanPreview['offered']
  closed: PlanPreview['closed']
  cashLeft: number
}>()
const { view } = useBoard().board
const { edit } = useDraft().plan
const say = useSay()
const seat = view.seat ?? 0

interface Tile {
  item: ForHire
  /** What a tap on it does to the plan. */
  change: Partial<Plan>
}

function muscleTile({ id, kind, owner, place }: Piece): Tile {
  const planned = plan.muscle.find(({ piece }) => piece === id)
  const offer = planned ?? offered.muscle.find(({ piece }) => piece === id)
  const why = owner === seat ? 'yours' : (closed.muscle ?? 'tooDear')
  const others = plan.muscle.filter((other) => other !== planned)
  return {
    item: { kind, owner, place, price: offer?.price, planned: !!planned, why },
    change: { muscle: planned || !offer ? others : [...others, { ...offer }] },
  }
}

function hirelingTile(kind: Hireling): Tile {
  const price = plan[kind] ?? offered[kind]?.min
  const planned = plan[kind] !== null
  const owner = view.hirelings[kind]?.employer ?? null
  return {
    item: { kind, owner, place: null, price, planned, why: closed[kind] },
    change: { [kind]: planned ? null : price },
  }
}

function officialTile(): Tile {
  const planned = plan.official
  const price = planned || offered.official ? PRICE.official : undefined
  return {
    item: { kind: 'official', owner: null, place: null, price, planned, why: closed.official },
    change: { official: !planned },
  }
}

const tiles = computed(() => [
  ...view.pieces.filter(isMuscle).map(muscleTile),
  ...HIRELINGS.map(hirelingTile),
  officialTile(),
])

/** What the last tile that was tapped is for, or why it cannot be had. */
const about = ref<string>()
function toggle({ item, change }: Tile): void {
  const isClosed = item.price === undefined
  about.value = say(isClosed ? `plan.why.${item.why}` : `does.${item.kind}`)
  if (!isClosed) edit(change)
}

const lost = computed(() => spareLieutenants(view.pieces, seat).map(({ id }) => id))

/** F21: whoever hires one away may pay more than they must, so that he is dearer to win back. */
const bids = computed(() =>
  HIRELINGS.flatMap((kind) => {
    const [job, price] = [view.hirelings[kind], plan[kind]]
    if (!job || price === null) return []
    const label = say('hire.bid', { piece: words(`piece.${kind}`), who: named(job.employer) })
    return { kind, label, price, min: job.price + 1, max: price + cashLeft }
  }),
)
</script>

<template>
  <div class="tiles">
    <HireTile
      v-for="({ item, change }, index) in tiles"
      :key="index"
      v-bind="item"
      @click="toggle({ item, change })"
    />
  </div>
  <div v-if="lost.length > 0" class="row lieutenants">
    <p class="note">
      {{ say('hire.lost', { count: lost.length, sum: money(PRICE.lieutenant) }) }}
    </p>
    <UiStepper
      :model-value="plan.lieutenants.length"
      :label="say('hire.lieutenants')"
      hide-label
      :min="0"
      :max="plan.lieutenants.length + (offered.lieutenants?.max ?? 0)"
      data-testid="lieutenants"
      @update:model-value="edit({ lieutenants: lost.slice(0, $event) })"
    />
  </div>
  <UiStepper
    v-for="{ kind, label, price, min, max } in bids"
    :key="kind"
    :model-value="price"
    :label
    :min
    :max
    :format="money"
    slider
    @update:model-value="edit({ [kind]: $event })"
  />
  <p v-announce.changes class="note">{{ about ?? say('hire.help') }}</p>
</template>

<style scoped>
.lieutenants p {
  flex: 1 1 7rem;
}
</style>
