import { expect, test } from 'vitest'
import { spreadOut, ticksFor } from '#renderer/table/result/chart'

test('the scale is in round numbers, between the least and the greatest fortune', () => {
  expect(ticksFor(0, 73)).toEqual([0, 20, 40, 60])
  expect(ticksFor(-12, 30)).toEqual([-10, 0, 10, 20, 30])
})

test('a game in which nobody gained still has a scale', () => {
  expect(ticksFor(0, 1)).toEqual([0, 1])
})

test('labels that are far apart stay where their lines end', () => {
  expect(spreadOut([80, 10, 40], 10)).toEqual([80, 10, 40])
})

test('labels that would overlap part in their order, and stay on the chart', () => {
  expect(spreadOut([100, 2, 98, 0], 10)).toEqual([100, 10, 90, 0])
})
