// One interpreter, for one program. It is terminated from outside, and never reused.
import { loadPyodide, type PyodideAPI } from 'pyodide'
import createPyodideModule from 'pyodide/pyodide.asm.mjs'
import { info } from 'pyodide/pyodide-lock.json'
import { LIMITS } from '../../../core/limits'
import { CONFIG, installModules } from './interpreter'

export interface PythonSetup {
  readonly wasm: WebAssembly.Module
  readonly library: Blob
  /** Without one, the worker makes one and answers with it. */
  readonly snapshot?: Uint8Array
}

const PAGE_BYTES = 65_536
/** JavaScript cannot block, so Python suspends itself until the promises resolve. */
const SERVE = `
from pyodide.ffi import run_sync, to_js
from _tickworld.program import serve
lambda text, exchange, decode: serve(
    text, lambda reply: run_sync(exchange(reply)), lambda data: run_sync(decode(to_js(data))).to_bytes()
)`

function nextMessage<Message>(): Promise<Message> {
  return new Promise((resolve) => (onmessage = ({ data }: MessageEvent<Message>) => resolve(data)))
}

function exchange(reply: unknown): Promise<string> {
  postMessage(reply)
  return nextMessage()
}

async function decode(file: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const options = { colorSpaceConversion: 'none' } as const
  const bitmap = await createImageBitmap(new Blob([file]), options).catch(() => undefined)
  // Reading often means a canvas in memory, which need not wait for the GPU's process.
  const context =
    bitmap &&
    new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', { willReadFrequently: true })
  if (!context) return new Uint8Array()
  context.drawImage(bitmap, 0, 0)
  return new Uint8Array(context.getImageData(0, 0, bitmap.width, bitmap.height).data.buffer)
}

/** Pyodide has no setting for it. Python reports the refusal as a MemoryError. */
function limitHeap(): void {
  // oxlint-disable-next-line typescript/unbound-method -- it is called with its `this` below
  const { grow } = WebAssembly.Memory.prototype
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * PAGE_BYTES > LIMITS.heapBytes) throw new RangeError()
    return grow.call(this, pages)
  }
}

function load({ wasm, library, snapshot }: PythonSetup): Promise<PyodideAPI> {
  // This worker may fetch nothing, so Pyodide's two downloads are answered with what the page sent.
  globalThis.fetch = () => Promise.resolve(new Response(library))
  WebAssembly.instantiateStreaming = async (_response, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  })
  limitHeap()
  const start = snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }
  const lockFileContents = JSON.stringify({ info, packages: {} })
  // A web page's worker has no address that a relative one could start from.
  const indexURL = 'tickworld://sandbox/'
  return loadPyodide({ ...CONFIG, ...start, indexURL, lockFileContents, createPyodideModule })
}

async function work(): Promise<void> {
  const setup = await nextMessage<PythonSetup>()
  const pyodide = await load(setup)
  if (!setup.snapshot) {
    installModules(pyodide)
    return postMessage(pyodide.makeMemorySnapshot())
  }
  const serve = pyodide.runPython(SERVE) as { callPromising(...given: unknown[]): Promise<string> }
  for (let reply: unknown = true; ;)
    reply = await serve.callPromising(await exchange(reply), exchange, decode)
}

work().catch((error: unknown) => postMessage(new Error(String(error))))
// When its stack overflows, Pyodide never settles the call's own promise.
onunhandledrejection = ({ reason }: PromiseRejectionEvent) => postMessage(new Error(String(reason)))
