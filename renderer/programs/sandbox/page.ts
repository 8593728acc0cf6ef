// The page that holds Python's worker. It has no preload script: electron/programs/Sandbox.ts calls
// `python` from outside.
import wasmUrl from 'pyodide/pyodide.asm.wasm?url'
import libraryUrl from 'pyodide/python_stdlib.zip?url'
import { LIMITS } from '../core/limits'
import type { Boot } from '../languages/python/runtime/worker'

let worker: Worker | undefined

function tell(message: Boot | string): Promise<unknown> {
  return new Promise((resolve) => {
    if (!worker) return resolve(undefined)
    worker.onmessage = ({ data }) => resolve(data)
    worker.onerror = () => resolve(undefined)
    worker.postMessage(message)
  })
}

function startWorker(boot: Boot): Promise<unknown> {
  worker?.terminate()
  worker = new Worker(new URL('../languages/python/runtime/worker.ts', import.meta.url), {
    type: 'module',
  })
  return tell(boot)
}

/** The snapshot comes from a worker that has run no program, so none can touch the next. */
async function prepare(): Promise<Boot> {
  const [wasm, library] = await Promise.all([
    WebAssembly.compileStreaming(fetch(wasmUrl)),
    fetch(libraryUrl).then((response) => response.blob()),
  ])
  const snapshot = await startWorker({ wasm, library })
  if (!(snapshot instanceof Uint8Array)) throw new Error(String(snapshot))
  return { wasm, library, snapshot }
}

const prepared = prepare()

const python = {
  async renew(): Promise<void> {
    const answer = await startWorker(await prepared)
    if (answer !== true) throw new Error(String(answer))
  },
  /** Null if Python has broken down, and false if it says too much. */
  async ask(request: string): Promise<string | false | null> {
    const answer = await tell(request)
    return typeof answer === 'string' ? answer.length <= LIMITS.answer && answer : null
  },
}

Object.assign(globalThis, { python })
