import { join } from 'node:path'
import { app, MessageChannelMain, session, WebContentsView, type Session } from 'electron'
import { LIMITS } from '../../renderer/programs/core/limits'
import type { SandboxPage } from '../../renderer/programs/services/program-host'
import { SCHEME, serveFolder } from '../protocol'

const ORIGIN_PREFIX = `${SCHEME}://sandbox-`
const WORKER_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'"
const PAGE_POLICY = `${WORKER_POLICY} 'self'; connect-src 'self'; worker-src 'self'`

let sharedSession: Session | undefined
let pageCount = 0

/** An in-memory session that is served the sandbox's own files and nothing else. */
function createSession(): Session {
  const isolated = session.fromPartition('sandbox')
  serveFolder(isolated.protocol, ORIGIN_PREFIX, 'sandbox', (path) =>
    path.endsWith('.html') ? PAGE_POLICY : WORKER_POLICY,
  )
  isolated.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !url.startsWith(ORIGIN_PREFIX) }),
  )
  isolated.setPermissionCheckHandler(() => false)
  isolated.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  isolated.setSpellCheckerEnabled(false)
  return isolated
}

function bytesUsedBy(processId: number): number {
  const metrics = app.getAppMetrics().find(({ pid }) => pid === processId)
  return (metrics?.memory.workingSetSize ?? 0) * 1024
}

/** The page has no window, and an origin of its own. */
export function openSandboxPage(onMessage: (message: unknown) => void): SandboxPage {
  const isolated = (sharedSession ??= createSession())
  const origin = `${ORIGIN_PREFIX}${++pageCount}`
  const view = new WebContentsView({
    webPreferences: {
      session: isolated,
      preload: join(app.getAppPath(), 'out', 'preload', 'sandbox-preload.cjs'),
      sandbox: true,
      backgroundThrottling: false,
      spellcheck: false,
    },
  })
  const contents = view.webContents
  const { port1: ours, port2: theirs } = new MessageChannelMain()
  ours.on('message', ({ data }) => onMessage(data)).start()
  let failedToLoad = false
  contents
    .loadURL(`${origin}/index.html`)
    .then(() => contents.postMessage('port', null, [theirs]))
    .catch(() => (failedToLoad = true))
  return {
    post: (request) => ours.postMessage(request),
    problem() {
      if (failedToLoad || contents.isDestroyed() || contents.isCrashed()) return 'crashed'
      return bytesUsedBy(contents.getOSProcessId()) > LIMITS.processBytes ? 'memory' : undefined
    },
    clearStorage: () => isolated.clearStorageData({ origin }),
    close() {
      ours.close()
      // Referring to the view also keeps it from being garbage collected until here.
      if (!contents.isDestroyed()) view.webContents.close()
    },
  }
}
