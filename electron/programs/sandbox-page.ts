import { join, sep } from 'node:path'
import { app, session, WebContentsView, type Session, type WebContents } from 'electron'
import { LIMITS } from '../../renderer/programs/core/limits'
import { PythonStopped } from '../../renderer/programs/core/messages'
import type { Python } from '../../renderer/programs/services/program-host'
import { NOT_FOUND, SCHEME } from '../protocol'

const WORKER_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'"
const PAGE_POLICY = `${WORKER_POLICY} 'self'; connect-src 'self'; worker-src 'self'`
const WATCH_MS = 500

const TOO_SLOW = `It computed for more than ${LIMITS.seconds} seconds without a pause, and was stopped.`
const TOO_LARGE = `It used more than ${LIMITS.processBytes / 1e6} MB of memory, and was stopped.`
const TOO_MUCH = `It drew or printed more than ${LIMITS.answer / 1e6} MB at once, and was stopped.`
const BROKEN = 'Python itself broke down. The usual cause is a recursion that never ends.'

let sealed: Session | undefined
let pages = 0

/** A session in memory, which is served the sandbox's own files and nothing else. */
function sealedSession(): Session {
  if (sealed) return sealed
  sealed = session.fromPartition('python')
  const folder = join(app.getAppPath(), 'out', 'sandbox')
  sealed.protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    const path = join(folder, new URL(url).pathname)
    const policy = path.endsWith('.html') ? PAGE_POLICY : WORKER_POLICY
    const headers = { 'content-security-policy': policy }
    answer(path.startsWith(folder + sep) ? { path, headers } : { error: NOT_FOUND })
  })
  sealed.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !url.startsWith(`${SCHEME}://python-`) }),
  )
  sealed.setPermissionCheckHandler(() => false)
  sealed.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  sealed.setSpellCheckerEnabled(false)
  return sealed
}

interface Page {
  readonly view: WebContentsView
  readonly origin: string
  readonly loaded: Promise<void>
}

function openPage(): Page {
  const view = new WebContentsView({
    webPreferences: {
      session: sealedSession(),
      sandbox: true,
      backgroundThrottling: false,
      spellcheck: false,
    },
  })
  const origin = `${SCHEME}://python-${++pages}`
  return { view, origin, loaded: view.webContents.loadURL(`${origin}/index.html`) }
}

function bytesUsedBy(contents: WebContents): number {
  const pid = contents.getOSProcessId()
  return (app.getAppMetrics().find((one) => one.pid === pid)?.memory.workingSetSize ?? 0) * 1024
}

/** Python in a worker of a page that has no window, no preload script and an origin of its own. */
export class Sandbox implements Python {
  #page: Page | undefined
  #watch: NodeJS.Timeout | undefined
  #abandon: ((error: Error) => void) | undefined
  #whyClosed = new Error('Python is not running.')
  /** Counted down, so that the time in which a laptop sleeps is not. */
  #msLeft = Infinity

  async renew(): Promise<void> {
    const { view, origin, loaded } = this.#page ?? this.#open()
    await this.#alone(Infinity, async () => {
      await loaded
      await view.webContents.executeJavaScript('python.renew()')
      // Whatever the program before may have stored.
      await sealedSession().clearStorageData({ origin })
    }).catch((error: unknown) => {
      throw error instanceof PythonStopped ? new Error('Python could not be started.') : error
    })
  }

  async ask(request: string): Promise<string> {
    const contents = this.#page?.view.webContents
    if (!contents) throw this.#whyClosed
    const code = `python.ask(${JSON.stringify(request)})`
    const run = (): Promise<unknown> => contents.executeJavaScript(code)
    const answer = await this.#alone(LIMITS.seconds * 1000, run)
    if (typeof answer === 'string' && answer.length <= LIMITS.answer) return answer
    throw new PythonStopped(answer === null ? BROKEN : TOO_MUCH)
  }

  close(why = new Error('Python was stopped.')): void {
    this.#whyClosed = why
    this.#abandon?.(why)
    clearInterval(this.#watch)
    this.#page?.view.webContents.close()
    this.#page = undefined
  }

  /** It is watched between two questions as well, since a program can leave timers behind. */
  #open(): Page {
    this.#page = openPage()
    const contents = this.#page.view.webContents
    this.#watch = setInterval(() => {
      this.#msLeft -= WATCH_MS
      if (contents.isDestroyed() || contents.isCrashed()) this.close(new PythonStopped(BROKEN))
      else if (this.#msLeft < 0) this.close(new PythonStopped(TOO_SLOW))
      else if (bytesUsedBy(contents) > LIMITS.processBytes) this.close(new PythonStopped(TOO_LARGE))
    }, WATCH_MS)
    return this.#page
  }

  /** One task at a time: it is given up for a newer one. */
  async #alone<Answer>(mostMs: number, task: () => Promise<Answer>): Promise<Answer> {
    this.#abandon?.(new Error('Python was started anew.'))
    const abandoned = new Promise<never>((_resolve, reject) => (this.#abandon = reject))
    this.#msLeft = mostMs
    const answer = await Promise.race([abandoned, task()])
    this.#msLeft = Infinity
    return answer
  }
}
