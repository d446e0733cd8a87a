import puppeteer from 'puppeteer-core'
import { findProgram } from '../../required-tools'
import type { Driver } from './driver'

export const findFirefox = () => findProgram('firefox-esr') ?? findProgram('firefox')

const PREFERENCES = {
  // Without these, Firefox calls home as it starts.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.update.enabled': false,
  'toolkit.telemetry.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,

  'intl.accept_languages': 'en-US',
  'ui.prefersReducedMotion': 1,
}

/** The installed Firefox, headless, over WebDriver BiDi. */
export async function openFirefox(size: { width: number; height: number }): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    extraPrefsFirefox: PREFERENCES,
    defaultViewport: size,
    timeout: 120_000,
  })
  const page = await browser.newPage()
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(String(error)))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  return {
    takeErrors: async () => errors.splice(0),
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  }
}
