import type { FrameRequest, ProgramScript } from '../../core/messages'
import type { FrameSource } from '../../core/ProgramRun'
import { languageOf } from '../../languages'
import { frameSourceOf } from '../frame-source'
import type { ProgramHost, Submission } from '../program-host'
import { Sandbox } from '../Sandbox'

/** The sandboxes in which a page plays a class's programs, one at a time in each lane. */
export class WallPlayers {
  readonly #lanes = new Map<number, { sandbox: Sandbox; source?: FrameSource }>()

  async start(
    host: ProgramHost,
    lane: number,
    submission: Submission,
    request: ProgramScript & FrameRequest,
  ): Promise<string> {
    const player = this.#lanes.get(lane) ?? { sandbox: new Sandbox(host) }
    this.#lanes.set(lane, player)
    const files = await submission.read()
    const language = languageOf(submission.main)
    if (!language || this.#lanes.get(lane) !== player) throw new Error('The program was stopped.')
    player.source = frameSourceOf(player.sandbox, language, submission.main, files)
    return player.source.start(request)
  }

  advance(lane: number, request: FrameRequest): Promise<string> {
    const source = this.#lanes.get(lane)?.source
    return source ? source.advance(request) : Promise.reject(new Error('No program is running.'))
  }

  /** Frees their memory. */
  close(): void {
    for (const { sandbox } of this.#lanes.values()) sandbox.close()
    this.#lanes.clear()
  }
}
