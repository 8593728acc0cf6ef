import { fromBase64, toBase64 } from '@exodus/bytes/base64.js'
import type { Language } from '../core/language'
import { LIMITS } from '../core/limits'
import { ProgramStopped, type StartRequest } from '../core/messages'
import { sandboxReply, type SandboxRequest } from '../core/sandbox-messages'
import type { ProgramFiles, ProgramHost, SandboxPage } from './program-host'

const WATCH_MS = 500

const FAILURES = {
  time: `It computed for more than ${LIMITS.seconds} seconds without a pause, and was stopped.`,
  memory: `It used more than ${LIMITS.processBytes / 1e6} MB of memory, and was stopped.`,
  replySize: `It drew or printed more than ${LIMITS.replyLength / 1e6} MB at once, and was stopped.`,
  crashed: 'The interpreter crashed. The usual cause is a recursion that never ends.',
  notStarted: 'The interpreter could not be started.',
}

export class SandboxNotStarted extends Error {}

interface OpenRequest extends SandboxRequest {
  /** It is counted down, so that the time in which a laptop sleeps does not count. */
  msLeft: number
  resolve(text: string): void
  reject(error: Error): void
}

/** Encodes a start for the worker. Only the first start after a restart needs the files. */
export function encodeStart(
  start: Omit<StartRequest, 'files' | 'limits'>,
  files?: ProgramFiles,
): string {
  const encoded =
    files && [...files].map(([path, bytes]) => [path, bytes && toBase64(bytes)] as const)
  const request = { ...start, limits: LIMITS, files: encoded && Object.fromEntries(encoded) }
  return JSON.stringify(request satisfies StartRequest)
}

/** Speaks to a sandbox page, one request at a time, and closes it when a program passes a limit. */
export class Sandbox {
  readonly #host: ProgramHost
  #page: SandboxPage | undefined
  #watchdog: ReturnType<typeof setInterval> | undefined
  #request: OpenRequest | undefined
  #lastId = 0
  #whyClosed = new Error('No program is running.')

  constructor(host: ProgramHost) {
    this.#host = host
  }

  /** Starts a new worker, and abandons any request that is still open. */
  async restart(language: Language): Promise<void> {
    const page = this.#page ?? this.#open()
    await this.#send('restart', language.id, Infinity).catch((error: unknown) => {
      // No program has run yet, so this must not count against one.
      throw error instanceof ProgramStopped ? new SandboxNotStarted(FAILURES.notStarted) : error
    })
    const id = this.#lastId
    await page.clearStorage()
    if (id !== this.#lastId) throw new Error('The program was restarted.')
  }

  /** The reply is untrusted. Throws `ProgramStopped` if the program passes a limit. */
  ask(text: string): Promise<string> {
    return this.#send('ask', text, LIMITS.seconds * 1000)
  }

  /** Has the page draw the frames of a reply, after those before. */
  async paint(reply: string): Promise<void> {
    await this.#send('paint', reply, LIMITS.seconds * 1000)
  }

  /** The last picture that was painted, as a PNG. It is empty if there is none. */
  async picture(): Promise<Uint8Array> {
    return fromBase64(await this.#send('picture', '', LIMITS.seconds * 1000))
  }

  close(why = new Error('The program was stopped.')): void {
    this.#whyClosed = why
    this.#request?.reject(why)
    clearInterval(this.#watchdog)
    this.#page?.close()
    this.#page = this.#request = undefined
  }

  /** The page is also watched between requests, because a program can leave timers behind. */
  #open(): SandboxPage {
    const page = this.#host.openSandboxPage((message) => this.#receive(message))
    this.#watchdog = setInterval(() => {
      const isLate = this.#request && (this.#request.msLeft -= WATCH_MS) < 0
      const failure = page.problem() ?? (isLate && 'time')
      if (failure) this.close(new ProgramStopped(FAILURES[failure]))
    }, WATCH_MS)
    return (this.#page = page)
  }

  #send(type: SandboxRequest['type'], text: string, msLeft: number): Promise<string> {
    this.#request?.reject(new Error('The program was restarted.'))
    return new Promise((resolve, reject) => {
      if (!this.#page) return reject(this.#whyClosed)
      const message = { id: ++this.#lastId, type, text }
      this.#request = { ...message, msLeft, resolve, reject }
      this.#page.post(message)
    })
  }

  #receive(message: unknown): void {
    const [reply, request] = [sandboxReply.safeParse(message).data, this.#request]
    if (!request || reply?.id !== request.id) return
    this.#request = undefined
    if ('text' in reply) request.resolve(reply.text)
    else request.reject(new ProgramStopped(FAILURES[reply.failure]))
  }
}
