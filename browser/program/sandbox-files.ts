// Runs in the sandbox's frame, which has no server. The page posts it the files that it would fetch.

/** By file name. A stored snapshot has its language's id as its name. */
let files = new Map<string, Blob>()

/** A page on disk cannot start a module worker from a blob, but a worker can import one of its own. */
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

addEventListener('message', ({ source, data }: MessageEvent<Map<string, Blob>>) => {
  if (source === parent) files = data
})

globalThis.fetch = async (address) => new Response(fileAt(address))
globalThis.Worker = class extends Worker {
  constructor(address: string | URL) {
    super(`data:text/javascript,${encodeURIComponent(LOADER)}`, { type: 'module' })
    this.postMessage(fileAt(address))
  }
}
