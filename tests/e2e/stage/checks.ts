import { expect, type Page } from '@playwright/test'

const LEAST_PX = 28

function findSmallText(least: number) {
  const small = new Set()
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement
    const words = texts.currentNode.textContent.trim()
    if (!words || element.closest('.sr-only') || element.getClientRects().length === 0) continue
    // A drawing's text grows with the drawing.
    const drawing = element.closest('svg')
    const scale = drawing ? drawing.clientWidth / drawing.viewBox.baseVal.width : 1
    const size = parseFloat(getComputedStyle(element).fontSize) * scale
    if (size < least) small.add(`"${words}" is ${size.toFixed(1)} px`)
  }
  return [...small]
}

/** Nothing on a 1080p television is too small to read from a sofa. */
export async function expectReadable(television: Page) {
  expect(await television.evaluate(findSmallText, LEAST_PX)).toEqual([])
  await expectNoScrolling(television)
}

function findScrollers() {
  return [...document.querySelectorAll('html, body *')]
    .filter((box) => box.matches('html') || /auto|scroll/.test(getComputedStyle(box).overflowY))
    .filter(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 1)
    .map((box) => `${box.tagName}.${box.className}: ${box.scrollHeight} px in ${box.clientHeight}`)
}

export async function expectNoScrolling(page: Page) {
  await expect.poll(() => page.evaluate(findScrollers)).toEqual([])
}
