import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { electronBinary } from '../../../build/electron-binary.js'
import { hostTable } from '../../e2e/support/actions'
import { Guest } from '../client'
import { HostProcess } from '../host-process'
import { expect, test } from './fixtures'

const logOf = (data: string) => readFileSync(join(data, 'logs', 'backroom.log'), 'utf8')

test('an uncaught error is logged and stalls no guest, and a crashed page comes back', async ({
  backroom,
}) => {
  const { app, page, window, port } = await backroom.launch()
  await hostTable(page, 'prohis', 'Anna')
  const guest = await Guest.join(port)
  await guest.ask({ type: 'sit', name: 'Bruno' })

  await app.evaluate(() => {
    setImmediate(() => {
      void Promise.reject(new Error('A planted rejection'))
      throw new Error('A planted error')
    })
  })
  await expect(() => {
    expect(logOf(backroom.data)).toMatch(/Uncaught error: Error: A planted error\n +at /)
    expect(logOf(backroom.data)).toContain('A planted rejection')
  }).toPass()
  expect(await guest.ask({ type: 'say', text: 'Still here' })).toBeUndefined()

  // Playwright gives up on a crashed page, so the main process does the looking.
  await window.evaluate(({ webContents }) => {
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    return new Promise((resolve) => webContents.once('did-finish-load', () => resolve(undefined)))
  })
  const text = () =>
    window.evaluate(({ webContents }) => webContents.executeJavaScript('document.body.innerText'))
  await expect.poll(text).toContain('Bruno')
  expect(logOf(backroom.data)).toContain('page has ended')
})

test('the window says why when its host stops, and offers to quit', async ({
  backroom,
  desktop,
}) => {
  const { app } = await backroom.launch()
  // The app is held still, or it would take its lock back before the other host has started.
  const pid = await app.evaluate(() => process.pid)
  process.kill(pid, 'SIGSTOP')
  renameSync(join(backroom.data, 'host.lock'), join(backroom.data, 'removed.lock'))
  const other = await HostProcess.start({ data: backroom.data }).finally(() =>
    process.kill(pid, 'SIGCONT'),
  )
  try {
    await desktop.focus('Backroom has stopped hosting')
    expect(logOf(backroom.data)).toContain('Another Backroom has taken the data folder')
    await Promise.all([app.waitForEvent('close'), desktop.press('Escape')])
  } finally {
    await other.kill()
  }
})

test('the app says why it cannot start, and ends with a failure', async ({ backroom, desktop }) => {
  const other = await HostProcess.start({ data: backroom.data })
  // Playwright would wait for a window that never opens. Its own launches are unsandboxed too.
  const app = spawn(
    electronBinary(),
    ['.', '--no-sandbox', '--loopback', '--data', backroom.data],
    {
      env: { ...process.env, ...desktop.env, LANGUAGE: 'en_US' },
      stdio: 'ignore',
    },
  )
  try {
    const exited = once(app, 'exit')
    await desktop.focus('Backroom cannot start')
    expect(logOf(backroom.data)).toContain(`using the data folder ${backroom.data}`)
    await desktop.press('Escape')
    expect(await exited).toEqual([1, null])
  } finally {
    app.kill('SIGKILL')
    await other.kill()
  }
})
