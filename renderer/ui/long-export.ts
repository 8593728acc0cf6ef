import { call } from '../host/requests'
import type { SaveOptions } from '../services/host'
import { Store } from './store'
import { notify, notifySaved } from './toasts'

interface LongExport {
  readonly name: string
  readonly share: number
  readonly stop: AbortController
}

/** The window's export under way. Shell shows it. */
export const longExport = new Store<LongExport | undefined>(undefined)

type Pieces = (signal: AbortSignal, onProgress: (share: number) => void) => AsyncIterable<string>

/** Asks where, and writes a file piece by piece, with progress and Cancel. */
export async function exportInPieces(options: SaveOptions, pieces: Pieces): Promise<void> {
  const other = longExport.get()
  if (other) throw new Error(`${other.name} is still being written. Wait for it, or cancel it.`)
  const name = await call('exports:begin', options)
  if (name === undefined) return
  const stop = new AbortController()
  const show = (share: number): void => longExport.set({ name, share, stop })
  let keep = false
  show(0)
  try {
    for await (const text of pieces(stop.signal, show)) await call('exports:write', text)
    keep = !stop.signal.aborted
  } finally {
    await call('exports:end', { keep }).finally(() => longExport.set(undefined))
  }
  if (keep) notifySaved(name)
  else notify('info', 'The export was cancelled. Nothing was saved.')
}
