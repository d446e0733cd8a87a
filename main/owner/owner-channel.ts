import { deskRequest } from '#engine/protocol/owner-messages'
import type {
  Desk,
  OwnerAnswers,
  OwnerMessage,
  OwnerRequest,
} from '#engine/protocol/owner-messages'
import { version } from '../../package.json'
import { reach } from '../lan/resolve-address'
import { codeOf, Problem } from '../problem'
import type { ProfileFile } from '../saves/profile-file'
import type { Link } from '../server/link'
import { readJson, send } from '../server/wire'
import { NearbyBrowser } from './nearby-browser'
import type { TableLifecycle } from './table-lifecycle'
import { deleteSave, exportSave, readRecord } from './saved-games'

type Answer = OwnerAnswers[keyof OwnerAnswers] | undefined

/** The owner's channel: all that lies outside the table. Its sockets have shown the key. */
export class OwnerChannel {
  /** Each page, and the JSON of each key as it was last sent there. */
  readonly #pages = new Map<Link, Map<string, string>>()
  readonly #lookout: NearbyBrowser
  #saves: Desk['saves'] = []

  constructor(
    readonly premises: TableLifecycle,
    readonly profileFile: ProfileFile,
  ) {
    this.#lookout = new NearbyBrowser(premises.door.host, () => this.publish())
  }

  admit(page: Link): void {
    this.#pages.set(page, new Map())
    page.on('message', (data: Buffer, isBinary) => this.#receive(page, data, isBinary))
    page.once('close', () => {
      this.#pages.delete(page)
      void this.#lookout.set(page, false)
    })
    this.publish()
  }

  publish(): void {
    for (const [page, sent] of this.#pages) {
      const changes = Object.entries(this.#desk()).filter(([key, value]) => {
        const before = sent.get(key)
        return sent.set(key, JSON.stringify(value)).get(key) !== before
      })
      if (changes.length > 0) this.#send(page, { type: 'desk', desk: Object.fromEntries(changes) })
    }
  }

  stop(): Promise<void> {
    return this.#lookout.stop()
  }

  #desk(): Desk {
    const { table, door, saveInUse: save = null } = this.premises
    return {
      version,
      profile: this.profileFile.stored.profile,
      table: table
        ? { id: table.id, game: table.game.id, stage: table.stage, save, guests: table.visitors }
        : null,
      saves: this.#saves,
      evenings: [],
      nearby: this.#lookout.nearby,
      network: door.network,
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
        this.premises.house.log(`A request of the owner's failed: ${String(error)}`)
        // Whatever the system itself refuses here is a matter of the disk.
        const detail = codeOf(error)
        return { type: 'refused', ref, reason: detail ? 'notSaved' : 'hostFault', detail }
      },
    )
    this.publish()
    this.#send(page, reply)
  }

  async #serve(page: Link, request: OwnerRequest): Promise<Answer> {
    const { premises, profileFile } = this
    switch (request.type) {
      case 'reach': {
        const found = await reach(request.address, { multicast: !premises.door.host.loopback })
        if ('reason' in found) throw new Problem(found.reason, found.reason, found.detail)
        return found
      }
      case 'readRecord':
        return readRecord(premises, request.save)
      case 'exportSave':
        return exportSave(premises, request.save)
      case 'saveProfile':
        profileFile.update({ profile: { ...profileFile.stored.profile, ...request.profile } })
        break
      case 'openTable':
        await premises.open(request.game, request.lan)
        break
      case 'shareTable':
        await premises.share()
        break
      case 'closeTable':
        await premises.close()
        break
      case 'resume':
        await premises.resume(request.save)
        break
      case 'pickAddress':
        premises.door.pick(request.address)
        break
      case 'browse':
        await this.#lookout.set(page, request.on)
        break
      case 'deleteSave':
        deleteSave(premises, request.save)
        await this.#listSaves()
        break
      case 'refresh':
        premises.door.look()
        await this.#listSaves()
    }
  }

  async #import(bytes: Buffer): Promise<Answer> {
    const save = this.premises.house.shelf.import(bytes, this.premises.saveInUse)
    await this.#listSaves()
    return { save }
  }

  async #listSaves(): Promise<void> {
    this.#saves = await this.premises.house.shelf.list((newest) => {
      if (newest.length <= this.#saves.length) return
      this.#saves = newest
      this.publish()
    })
  }

  #send(page: Link, message: OwnerMessage): void {
    // An export may be as large as an import.
    const { backlogBytes, importBytes } = this.premises.house.limits
    send(page, message, backlogBytes + 2 * importBytes)
  }
}
