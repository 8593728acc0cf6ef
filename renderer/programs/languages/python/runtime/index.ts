import wasmUrl from 'pyodide/pyodide.asm.wasm?url'
import libraryUrl from 'pyodide/python_stdlib.zip?url'
import { askWorker, type Runtime } from '../../../sandbox/runtime'
import type { PythonSetup } from './worker'

function createWorker(): Worker {
  return new Worker(new URL('worker.ts', import.meta.url), { type: 'module' })
}

/** The memory snapshot comes from a worker that has run no program, so no program can affect it. */
async function prepare(): Promise<PythonSetup> {
  const worker = createWorker()
  const [wasm, library] = await Promise.all([
    WebAssembly.compileStreaming(fetch(wasmUrl)),
    fetch(libraryUrl).then((response) => response.blob()),
  ])
  const snapshot = await askWorker(worker, { wasm, library })
  worker.terminate()
  if (!(snapshot instanceof Uint8Array)) throw new Error(String(snapshot))
  return { wasm, library, snapshot }
}

export default { createWorker, prepare } satisfies Runtime
