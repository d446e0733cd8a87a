<script setup lang="ts">
import { computed, onUnmounted, ref, watch } from 'vue'
import { at } from '#engine/core/at'
import type { Move, Piece, PromptOf } from '#engine/games/family/schemas'
import { cheapestLosses, lossesRefusal } from '#engine/games/family/war'
import GameIcon from '../art/GameIcon.vue'
import PieceFigure from '../art/PieceFigure.vue'
import { useMapDraft } from '../map/draft'
import { toggled } from '../panel/choices'
import ConfirmBar from '../panel/ConfirmBar.vue'
import FaceTile from '../panel/FaceTile.vue'
import PickTile from '../panel/PickTile.vue'
import { useSay, useTable } from '../table'
import { named, pieceList, placeName } from '../words'
import { attackOptions } from './attack-options'

const { prompt } = defineProps<{ prompt: PromptOf<'turn'> }>()
const { board } = useTable()
const draft = useMapDraft()
const say = useSay()

const pieceOf = (id: number): Piece => at(board.view.pieces, id)
const blows = computed(() => attackOptions(board.view, prompt))

const picked = ref<string>()
const blow = computed(() => blows.value.find(({ key }) => key === picked.value))
const losses = ref<number[]>([])
watch(
  () => blow.value?.key,
  () => {
    const attack = blow.value?.attack
    losses.value = attack ? cheapestLosses(board.view.pieces, attack) : []
    draft.front = blow.value?.area ?? null
  },
)
watch(
  () => draft.front,
  (area) => {
    if (area && area !== blow.value?.area)
      picked.value = blows.value.find((other) => other.area === area)?.key
  },
)
onUnmounted(() => (draft.front = null))

const move = computed((): Move | undefined => {
  if (!blow.value) return undefined
  const { attack, rival } = blow.value
  if (!attack) return { type: 'liquidate', victim: rival }
  return { type: 'attack', area: attack.area, rival, losses: [...losses.value] }
})
const why = computed(() => {
  if (!blow.value) return say('war.why')
  const { attack } = blow.value
  const refusal = attack && lossesRefusal(board.view.pieces, attack, losses.value)
  return refusal ? say(`refusals.${refusal}`) : undefined
})
</script>

<template>
  <div class="tiles faces">
    <FaceTile
      v-for="{ key, rival, area, attack } in blows"
      :key
      :seat="rival"
      :pressed="key === picked"
      :data-blow="attack ? 'attack' : 'liquidation'"
      @click="picked = key"
    >
      <template #beside>
        <GameIcon v-if="attack" class="burst" name="war" />
        <PieceFigure v-else kind="liquidator" />
      </template>
      {{ say(placeName(area)) }}
      <b>{{
        attack
          ? say('war.odds', { own: attack.strength, theirs: attack.rivalStrength })
          : say('war.liquidate')
      }}</b>
    </FaceTile>
  </div>
  <p v-if="!blow" class="note">{{ say('turn.about.war') }}</p>
  <p v-else-if="!blow.attack" class="note">{{ say('war.hit', { who: named(blow.rival) }) }}</p>
  <div v-else class="toll" data-testid="toll">
    <div>
      <h3 class="eyebrow">{{ say('war.theyLose') }}</h3>
      <div class="row">
        <PieceFigure
          v-for="id in blow.attack.killed"
          :key="id"
          :kind="pieceOf(id).kind"
          :owner="blow.rival"
        />
      </div>
      <p v-if="blow.attack.killed.length > 0" class="note">
        {{
          say('war.killed', { pieces: pieceList(blow.attack.killed.map((id) => pieceOf(id).kind)) })
        }}
      </p>
      <p v-if="blow.attack.bossFlees" class="note">{{ say('war.bossFlees') }}</p>
    </div>
    <div>
      <h3 class="eyebrow">{{ say('war.youLose') }}</h3>
      <div v-if="blow.attack.owed > 0" class="row">
        <PickTile
          v-for="id in blow.attack.expendable"
          :key="id"
          :pressed="losses.includes(id)"
          :aria-label="say(`piece.${pieceOf(id).kind}`)"
          @click="losses = toggled(losses, id)"
        >
          <PieceFigure :kind="pieceOf(id).kind" :owner="board.view.seat" />
        </PickTile>
      </div>
      <p class="note">
        {{ say(blow.attack.owed > 0 ? 'war.owed' : 'war.free', { strength: blow.attack.owed }) }}
      </p>
    </div>
  </div>
  <ConfirmBar
    :label="say(move?.type === 'liquidate' ? 'war.liquidate' : 'war.attack')"
    :move
    :why
    danger
  >
    <slot />
  </ConfirmBar>
</template>

<style scoped>
.faces {
  --piece: 1.4rem;
}

.burst {
  color: var(--bad);
  font-size: 1.4rem;
}

.toll {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-3);
}
</style>
