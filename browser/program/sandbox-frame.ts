import { fromBase64 } from '@exodus/bytes/base64.js'
import { get, set } from 'idb-keyval'
import { snapshotToStore } from '../../renderer/programs/core/sandbox-messages'
import type { ProgramHost, SandboxPage } from '../../renderer/programs/services/program-host'
import { unlessRefused } from '../storage'

/** The build supplies it. */
declare const SANDBOX_SCRIPT: string

/** The frame's workers inherit it. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src data: blob:"

async function unpack([name, base64]: [string, string]): Promise<[string, Blob]> {
  const packed = new Blob([fromBase64(base64)])
  const stream = packed.stream().pipeThrough(new DecompressionStream('gzip'))
  const type = name.endsWith('.wasm') ? 'application/wasm' : 'text/javascript'
  return [name, new Blob([await new Response(stream).arrayBuffer()], { type })]
}

function newFrame(): HTMLIFrameElement {
  const frame = document.createElement('iframe')
  // Without allow-same-origin, it has no storage and cannot see this page.
  frame.sandbox.add('allow-scripts')
  frame.hidden = true
  const script = SANDBOX_SCRIPT.replace(/<(?=\/script|!--)/gi, '\\x3c')
  frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script type="module">${script}</script>`
  return frame
}

/** Runs this page's one language, in sandboxed frames. */
export function frameHost(language: string): ProgramHost {
  const packed = JSON.parse(document.getElementById('interpreter')?.textContent ?? '') as Record<
    string,
    string
  >
  const unpacked = Promise.all(Object.entries(packed).map(unpack))
  const snapshotKey = `tickworld/snapshots/${language}`
  // A snapshot only saves time, so nobody is told if it cannot be read or stored.
  let snapshot = unlessRefused(() => get<Blob>(snapshotKey))?.catch(() => undefined)

  /** Frames start in turn, so that only the first has to make a snapshot. */
  let lastStart: Promise<unknown> = Promise.resolve()

  function storeSnapshot(message: unknown): void {
    const { file } = snapshotToStore.safeParse(message).data ?? {}
    if (!file) return
    const blob = new Blob([file.slice()])
    snapshot = Promise.resolve(blob)
    unlessRefused(() => set(snapshotKey, blob))?.catch(() => {})
  }

  async function handOver(frame: HTMLIFrameElement, port: MessagePort): Promise<void> {
    const [files, stored] = [new Map(await unpacked), await snapshot]
    if (stored) files.set(language, stored)
    frame.contentWindow?.postMessage(files, '*', [port])
  }

  function openSandboxPage(onMessage: (message: unknown) => void): SandboxPage {
    const frame = newFrame()
    const { port1: ours, port2: theirs } = new MessageChannel()
    /** From then on, nothing that the frame sends is stored. */
    let hasRunProgram = false
    let failedToLoad = false
    let endTurn = (): void => {}
    const turn = lastStart
    lastStart = Promise.all([turn, new Promise<void>((resolve) => (endTurn = resolve))])
    ours.onmessage = ({ data }) => {
      if (!hasRunProgram) storeSnapshot(data)
      endTurn()
      onMessage(data)
    }
    const onLoad = (): void =>
      void turn.then(() => handOver(frame, theirs)).catch(() => (failedToLoad = true))
    frame.addEventListener('load', onLoad, { once: true })
    document.body.append(frame)
    return {
      post(request) {
        hasRunProgram ||= request.type === 'ask'
        ours.postMessage(request)
      },
      // A browser does not tell how much memory a frame uses.
      problem: () => (failedToLoad ? 'crashed' : undefined),
      clearStorage: () => Promise.resolve(),
      close() {
        ours.close()
        frame.remove()
        endTurn()
      },
    }
  }

  function noPaths(): never {
    throw new Error('A web page cannot open a folder.')
  }

  return { cores: 1, openSandboxPage, locate: noPaths, findSubmissionsAt: noPaths }
}
