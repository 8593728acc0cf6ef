// The page that holds the sandbox's worker. Its host posts it a MessagePort, and speaks over that.
import { LIMITS } from '../core/limits'
import type { SandboxReply, SandboxRequest } from '../core/sandbox-messages'
import { askWorker, type Runtime, type SnapshotCache } from './runtime'
import { cachedSnapshot } from './snapshot-cache'

const RUNTIMES = import.meta.glob<Runtime>('../languages/*/runtime/index.ts', { import: 'default' })
const setups = new Map<Runtime, Promise<unknown>>()
let worker: Worker | undefined

async function restart(language: string, port: MessagePort): Promise<boolean> {
  const runtime = await RUNTIMES[`../languages/${language}/runtime/index.ts`]?.()
  if (!runtime) return false
  const cache: SnapshotCache = (build, make) =>
    cachedSnapshot({ language, build }, make, (message) => port.postMessage(message))
  if (!setups.has(runtime)) setups.set(runtime, runtime.prepare(cache))
  worker?.terminate()
  // The worker reads its code while the rest is prepared.
  worker = runtime.createWorker()
  return (await askWorker(worker, setups.get(runtime))) === true
}

async function paint(type: 'paint' | 'picture', reply: string): Promise<string> {
  const { addFrames, lastPicture } = await import('./picture')
  if (type === 'picture') return lastPicture()
  try {
    addFrames(reply)
  } catch {
    // The host reads the same reply, and says what is wrong with it.
  }
  return ''
}

/** The size of a reply is checked here, so that a huge one never reaches the host's memory. */
async function replyTo(
  { id, type, text }: SandboxRequest,
  port: MessagePort,
): Promise<SandboxReply> {
  if (type === 'restart')
    return (await restart(text, port).catch(() => false))
      ? { id, text }
      : { id, failure: 'notStarted' }
  const reply =
    type === 'ask'
      ? worker && (await askWorker(worker, text))
      : await paint(type, text).catch(() => undefined)
  if (typeof reply !== 'string') return { id, failure: 'crashed' }
  return reply.length > LIMITS.replyLength ? { id, failure: 'replySize' } : { id, text: reply }
}

onmessage = ({ source, ports: [port] }: MessageEvent) => {
  if (source !== parent || !port) return
  onmessage = null
  port.onmessage = async ({ data }: MessageEvent<SandboxRequest>) =>
    port.postMessage(await replyTo(data, port))
}
