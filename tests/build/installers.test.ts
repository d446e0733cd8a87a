import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config'
import { describe, expect, it } from 'vitest'

const config = await getConfig(process.cwd(), null, null)
const { win, nsis, mac, linux } = config

describe("the installers' configuration", () => {
  it("fits electron-builder's schema", async () => {
    const quiet = { isEnabled: false }
    await expect(validateConfiguration(config, quiet)).resolves.toBeUndefined()
    await expect(validateConfiguration({ ...config, nsiss: {} }, quiet)).rejects.toThrow('nsiss')
  })

  // The schema lets a wrong target and a missing file through.
  it('names NSIS, dmg, deb and AppImage', () => {
    const targets = [win, mac, linux].map(({ target }) => [target].flat().map((t) => t.target ?? t))
    expect(targets).toEqual([['nsis'], ['dmg'], ['deb', 'AppImage']])
  })

  it('names only files that exist', () => {
    const built = JSON.stringify(config).match(/(?<=")build\/[^"]+/g)
    expect(built).toEqual(expect.arrayContaining([config.icon, nsis.include, mac.entitlements]))
    const files = [...built, ...config.extraResources.map(({ from }) => from)]
    expect(files.filter((file) => !existsSync(file))).toEqual([])
  })

  it('has an icon large enough for macOS', () => {
    const png = readFileSync(config.icon)
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1024, 1024])
  })

  it('gives a deb the two fields that it cannot be made without', () => {
    expect(linux.maintainer).toBeTruthy()
    expect(URL.canParse(config.extraMetadata.homepage)).toBe(true)
  })

  it('asks macOS for the local network, and is signed so that it starts there', () => {
    expect(mac.extendInfo.NSBonjourServices).toEqual(['_backroom._tcp'])
    expect(mac.extendInfo.NSLocalNetworkUsageDescription).toContain('network')
    expect(mac).toMatchObject({ identity: '-', hardenedRuntime: false })
  })

  it('opens the Windows firewall to the private local subnet, until it is uninstalled', () => {
    const script = readFileSync(nsis.include, 'utf8')
    const macro = (name) => new RegExp(`!macro ${name}\\n(.*?)!macroend`, 's').exec(script)[1]
    expect(nsis.perMachine).toBe(true)
    expect(macro('customInstall')).toMatch(/add rule .* profile=private remoteip=localsubnet'/)
    expect(macro('customUnInstall')).toContain('!insertmacro removeFirewallRule')
    expect(macro('removeFirewallRule')).toContain('delete rule')
  })

  it('keeps saved games on uninstalling', () => {
    expect(nsis.deleteAppDataOnUninstall).toBe(false)
    expect(readFileSync(nsis.include, 'utf8')).not.toMatch(/^\s*(RMDir|Delete)\b/im)
  })
})

describe('the GitHub workflow', () => {
  it('passes actionlint', ({ skip }) => {
    const { error, status, stdout } = spawnSync('actionlint', ['.github/workflows/build.yml'])
    skip(error?.code === 'ENOENT', 'actionlint is not installed')
    expect({ status, findings: String(stdout) }).toEqual({ status: 0, findings: '' })
  })
})
