// Why Electron does not start on some Linux systems. No cure here turns the sandbox off.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'

const SETUID = 0o4000

/**
 * @typedef {object} LinuxFacts
 * @property {string[]} missingLibraries
 * @property {boolean} isRoot
 * @property {string} helper The path of `chrome-sandbox`.
 * @property {boolean} helperIsSetuid With it, the sandbox needs no user namespace.
 * @property {boolean} appArmorRestricts The default from Ubuntu 24.04 on.
 * @property {boolean} userNamespacesOff
 */

/** @param {string} name */
function kernelSetting(name) {
  const file = join('/proc/sys', name)
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined
}

/**
 * @param {string} binary
 * @returns {LinuxFacts}
 */
export function linuxFacts(binary) {
  const helper = join(dirname(binary), 'chrome-sandbox')
  const stats = statSync(helper, { throwIfNoEntry: false })
  const linked = spawnSync('ldd', [binary], { encoding: 'utf8' }).stdout ?? ''
  return {
    missingLibraries: linked.match(/\S+(?= => not found)/g) ?? [],
    isRoot: process.getuid?.() === 0,
    helper,
    helperIsSetuid: stats?.uid === 0 && (stats.mode & SETUID) !== 0,
    appArmorRestricts: kernelSetting('kernel/apparmor_restrict_unprivileged_userns') === '1',
    userNamespacesOff:
      kernelSetting('kernel/unprivileged_userns_clone') === '0' ||
      kernelSetting('user/max_user_namespaces') === '0',
  }
}

/**
 * @param {LinuxFacts} facts
 * @returns {string | undefined} The cause and its cure, if these facts show one.
 */
export function explainFailure(facts) {
  if (facts.missingLibraries.length > 0) {
    return `Electron needs libraries that are not installed: ${facts.missingLibraries.join(', ')}.
Install them with the system's package manager. Installing Chromium brings them all.`
  }
  if (facts.isRoot) {
    return `Chromium's sandbox does not run as root. Run npm start as an ordinary user.`
  }
  if (facts.helperIsSetuid || !(facts.appArmorRestricts || facts.userNamespacesOff))
    return undefined
  const cause = facts.appArmorRestricts
    ? `AppArmor denies Chromium's sandbox the user namespaces that it needs, as on Ubuntu 24.04.`
    : `This system has turned off the user namespaces that Chromium's sandbox needs.`
  const helper = `'${facts.helper.replaceAll("'", `'\\''`)}'`
  return `${cause}
To get the window, install Backroom's deb, or give the sandbox's helper its rights:

  sudo chown root ${helper} && sudo chmod 4755 ${helper}`
}
