import { join } from 'node:path'
import { app, MessageChannelMain, session, WebContentsView, type Session } from 'electron'
import { LIMITS } from '../../renderer/programs/core/limits'
import { snapshotToStore } from '../../renderer/programs/core/sandbox-messages'
import type { SandboxPage } from '../../renderer/programs/services/program-host'
import { SCHEME, serveFolder } from '../protocol'
import { replaceFile } from '../replace-file'

const ORIGIN_PREFIX = `${SCHEME}://sandbox-`
const WORKER_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'"
const PAGE_POLICY = `${WORKER_POLICY} 'self'; connect-src 'self'; worker-src 'self'`

/**
 * An interpreter may free a linked list or a traceback by recursion, and V8's usual 1 MB of stack for
 * WebAssembly holds only 2,000 links. The first flag is the upper bound of the second.
 */
const STACK_KB = 65_536
const LARGER_STACK = `--js-flags=--stack-size=${STACK_KB} --wasm-stack-switching-stack-size=${STACK_KB}`

let sharedSession: Session | undefined
let pageCount = 0

function snapshotPath(language: string): string {
  return join(app.getPath('userData'), 'snapshots', language)
}

function snapshotAt(pathname: string): string | undefined {
  const language = /^\/snapshots\/([a-z]+)$/.exec(pathname)?.[1]
  return language && snapshotPath(language)
}

/** A snapshot only saves time, so nobody is told if it cannot be stored. */
function storeSnapshot(message: unknown): void {
  const { language, file } = snapshotToStore.safeParse(message).data ?? {}
  if (language && file)
    replaceFile(snapshotPath(language), file, { makesFolders: true }).catch(() => {})
}

/** An in-memory session that is served the sandbox's own files, the stored snapshots and nothing else. */
function createSession(): Session {
  const isolated = session.fromPartition('sandbox')
  serveFolder(
    isolated.protocol,
    ORIGIN_PREFIX,
    'sandbox',
    (path) => (path.endsWith('.html') ? PAGE_POLICY : WORKER_POLICY),
    snapshotAt,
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
      additionalArguments: [LARGER_STACK],
    },
  })
  const contents = view.webContents
  const { port1: ours, port2: theirs } = new MessageChannelMain()
  /** From then on, nothing that the page sends is stored. */
  let hasRunProgram = false
  ours.on('message', ({ data }) => {
    if (!hasRunProgram) storeSnapshot(data)
    onMessage(data)
  })
  ours.start()
  let failedToLoad = false
  contents
    .loadURL(`${origin}/index.html`)
    .then(() => contents.postMessage('port', null, [theirs]))
    .catch(() => (failedToLoad = true))
  return {
    post(request) {
      hasRunProgram ||= request.type === 'ask'
      ours.postMessage(request)
    },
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
