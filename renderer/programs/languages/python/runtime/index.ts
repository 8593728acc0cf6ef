import wasmUrl from 'pyodide/pyodide.asm.wasm?url'
import libraryUrl from 'pyodide/python_stdlib.zip?url'
import { askWorker, type Runtime, type SnapshotCache } from '../../../sandbox/runtime'
import type { PythonSetup } from './worker'

function createWorker(): Worker {
  return new Worker(new URL('worker.ts', import.meta.url), { type: 'module' })
}

/** It comes from a worker that has run no program, so no program can affect it. */
async function makeSnapshot(setup: PythonSetup): Promise<Uint8Array<ArrayBuffer>> {
  const worker = createWorker()
  const snapshot = await askWorker(worker, setup)
  worker.terminate()
  if (!(snapshot instanceof Uint8Array)) throw new Error(String(snapshot))
  return snapshot as Uint8Array<ArrayBuffer>
}

async function prepare(cache: SnapshotCache): Promise<PythonSetup> {
  const loading = Promise.all([
    WebAssembly.compileStreaming(fetch(wasmUrl)),
    fetch(libraryUrl).then((response) => response.blob()),
  ]).then(([wasm, library]) => ({ wasm, library }))
  // The build puts a hash in this file's name, which covers the worker and so our modules.
  const build = new URL(import.meta.url).pathname
  const [setup, snapshot] = await Promise.all([
    loading,
    cache(build, () => loading.then(makeSnapshot)),
  ])
  return { ...setup, snapshot }
}

export default { createWorker, prepare } satisfies Runtime
