import { expect, test } from 'vitest'
import { spreadOut, ticksFor } from '../../../renderer/table/result/chart'

test('the scale is in round numbers and takes in every fortune', () => {
  expect(ticksFor(0, 73)).toEqual([0, 20, 40, 60, 80])
  expect(ticksFor(-12, 30)).toEqual([-20, 0, 20, 40])
})

test('a game in which nobody gained still has a scale', () => {
  expect(ticksFor(0, 0)).toEqual([0, 1])
})

test('labels that are far apart stay where their lines end', () => {
  expect(spreadOut([80, 10, 40], 10)).toEqual([80, 10, 40])
})

test('labels that would overlap part in their order, and stay on the chart', () => {
  expect(spreadOut([100, 2, 98, 0], 10)).toEqual([100, 10, 90, 0])
})
