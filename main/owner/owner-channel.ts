import { deskRequest } from '#engine/protocol/owner-messages'
import type {
  Desk,
  OwnerAnswers,
  OwnerMessage,
  OwnerRequest,
} from '#engine/protocol/owner-messages'
import { version } from '../../package.json'
import { KeyDiff } from '../key-diff'
import { reach } from '../lan/resolve-address'
import { partyForOwner } from '../party/views/party-view'
import { codeOf, Problem } from '../problem'
import type { ProfileFile } from '../saves/profile-file'
import type { Link } from '../server/link'
import { readJson, send } from '../server/wire'
import { NearbyBrowser } from './nearby-browser'
import type { PartyLifecycle } from './party-lifecycle'
import { askReview, deleteEvening, deleteSave, exportSave, readRecord } from './saved-games'

type Answer = OwnerAnswers[keyof OwnerAnswers] | undefined

/** The owner's channel: all that lies outside the party. Its sockets have shown the key. */
export class OwnerChannel {
  /** Each page, and what it has been sent. */
  readonly #pages = new Map<Link, KeyDiff>()
  readonly #browser: NearbyBrowser
  #saves: Desk['saves'] = []
  #evenings: Desk['evenings'] = []

  constructor(
    readonly lifecycle: PartyLifecycle,
    readonly profileFile: ProfileFile,
  ) {
    this.#browser = new NearbyBrowser(lifecycle.lan.host, () => this.publish())
  }

  admit(page: Link): void {
    this.#pages.set(page, new KeyDiff())
    page.on('message', (data: Buffer, isBinary) => this.#receive(page, data, isBinary))
    page.once('close', () => {
      this.#pages.delete(page)
      void this.#browser.set(page, false)
    })
    this.publish()
  }

  publish(): void {
    for (const [page, sent] of this.#pages) {
      const changes = sent.next(this.#desk())
      if (changes) this.#send(page, `{"type":"desk","desk":${changes}}`)
    }
  }

  stop(): Promise<void> {
    return this.#browser.stop()
  }

  #desk(): Desk {
    const { party, lan } = this.lifecycle
    return {
      version,
      profile: this.profileFile.stored.profile,
      table: party ? partyForOwner(party) : null,
      saves: this.#saves,
      evenings: this.#evenings,
      nearby: this.#browser.nearby,
      network: lan.network,
    }
  }

  #receive(page: Link, data: Buffer, isBinary: boolean): void {
    if (isBinary) return void this.#answer(page, 0, () => this.#import(data))
    const request = deskRequest.safeParse(readJson(data)).data
    if (request) void this.#answer(page, request.ref, () => this.#serve(page, request))
    else this.#send(page, { type: 'refused', ref: 0, reason: 'malformed' })
  }

  async #answer(page: Link, ref: number, serve: () => Promise<Answer>): Promise<void> {
    const reply = await serve().then(
      (answer): OwnerMessage => ({ type: 'done', ref, answer }),
      (error): OwnerMessage => {
        if (error instanceof Problem) {
          return { type: 'refused', ref, reason: error.reason, detail: error.detail }
        }
        this.lifecycle.services.log(`A request of the owner's failed: ${String(error)}`)
        // Whatever the system itself refuses here is a matter of the disk.
        const detail = codeOf(error)
        return { type: 'refused', ref, reason: detail ? 'notSaved' : 'hostFault', detail }
      },
    )
    this.publish()
    this.#send(page, reply)
  }

  async #serve(page: Link, request: OwnerRequest): Promise<Answer> {
    const { lifecycle, profileFile } = this
    switch (request.type) {
      case 'reach': {
        const found = await reach(request.address, { multicast: !lifecycle.lan.host.loopback })
        if ('reason' in found) throw new Problem(found.reason, found.reason, found.detail)
        return found
      }
      case 'readRecord':
        return readRecord(lifecycle, request.save)
      case 'exportSave':
        return exportSave(lifecycle, request.save)
      case 'askReview': {
        const { save, seat } = request
        askReview(lifecycle, save, seat, {
          identity: page,
          isWaiting: () => this.#pages.has(page),
          tell: (review) => this.#send(page, { type: 'review', match: save, seat, review }),
        })
        break
      }
      case 'saveProfile':
        profileFile.update({ profile: { ...profileFile.stored.profile, ...request.profile } })
        break
      case 'openTable':
        await lifecycle.open(request.game, request.lan)
        break
      case 'shareTable':
        await lifecycle.share()
        break
      case 'closeTable':
        await lifecycle.close()
        break
      case 'resume':
        await lifecycle.resumeGame(request.save)
        break
      case 'resumeEvening':
        await lifecycle.resumeParty(request.evening)
        break
      case 'deleteEvening':
        deleteEvening(lifecycle, request.evening)
        await this.#listSaves()
        break
      case 'pickAddress':
        lifecycle.lan.pick(request.address)
        break
      case 'browse':
        await this.#browser.set(page, request.on)
        break
      case 'deleteSave':
        deleteSave(lifecycle, request.save)
        await this.#listSaves()
        break
      case 'refresh':
        lifecycle.lan.look()
        await this.#listSaves()
    }
  }

  async #import(bytes: Buffer): Promise<Answer> {
    const save = this.lifecycle.services.saves.import(bytes, this.lifecycle.savesInUse)
    await this.#listSaves()
    return { save }
  }

  async #listSaves(): Promise<void> {
    this.#evenings = await this.lifecycle.services.parties.list()
    this.#saves = await this.lifecycle.services.saves.list((newest) => {
      if (newest.length <= this.#saves.length) return
      this.#saves = newest
      this.publish()
    })
  }

  #send(page: Link, message: OwnerMessage | string): void {
    // An export may be as large as an import.
    const { backlogBytes, importBytes } = this.lifecycle.services.limits
    send(page, message, backlogBytes + 2 * importBytes)
  }
}
