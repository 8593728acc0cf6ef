// Runs in the sandbox's frame, which has no server. The page posts it the files that it would fetch.

/** By file name. A stored snapshot has its language's id as its name. */
let files = new Map<string, Blob>()

/** In Chromium, a page on disk cannot start a module worker from a blob, but a worker can import one of its own. */
const LOADER = `onmessage = ({ data: code }) => {
  const waiting = []
  onmessage = (event) => waiting.push(event)
  import(URL.createObjectURL(code)).then(() => waiting.forEach((event) => onmessage(event)), reportError)
}`

function fileAt(address: string | URL | Request): Blob {
  const path = address instanceof Request ? address.url : String(address)
  const file = files.get(path.slice(path.lastIndexOf('/') + 1))
  if (!file) throw new Error(`This page does not hold ${path}.`)
  return file
}

const LOADER_URL = `data:text/javascript,${encodeURIComponent(LOADER)}`
const MODULE = { type: 'module' } as const

/** WebKit refuses the loader's import, and does start a module worker from a blob. */
function tryLoader(): Promise<boolean> {
  const worker = new Worker(LOADER_URL, MODULE)
  return new Promise<boolean>((resolve) => {
    worker.onmessage = () => resolve(true)
    worker.onerror = (event) => (event.preventDefault(), resolve(false))
    worker.postMessage(new Blob(['postMessage(0)'], { type: 'text/javascript' }))
  }).finally(() => worker.terminate())
}

function serveFiles(usesLoader: boolean): void {
  globalThis.fetch = async (address) => new Response(fileAt(address))
  globalThis.Worker = class extends Worker {
    constructor(address: string | URL) {
      const code = fileAt(address)
      super(usesLoader ? LOADER_URL : URL.createObjectURL(code), MODULE)
      if (usesLoader) this.postMessage(code)
    }
  }
}

const isServing = tryLoader().then(serveFiles)

// The sandbox's page gets its port only once it can start a worker.
addEventListener('message', (event: MessageEvent<Map<string, Blob>>) => {
  event.stopImmediatePropagation()
  if (event.source !== parent) return
  files = event.data
  void isServing.then(() => void window.onmessage?.(event))
})
