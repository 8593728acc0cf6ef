import * as z from 'zod'
import { saveAs } from '../files'
import { handler } from '../handler'
import type { HostWindow } from '../host'
import { ChunkedFile } from './chunked-file'

const MAX_CHUNK_LENGTH = 50_000_000

interface Export {
  readonly file: ChunkedFile
  readonly stopWatching: () => void
}

/** Saves what a page has made. A long text comes in chunks, and is saved if it ends with `keep`. */
export default function handlers() {
  const active = new WeakMap<HostWindow, Export>()

  function exportOf(window: HostWindow): Export {
    const found = active.get(window)
    if (!found) throw new Error('Nothing is being exported.')
    return found
  }

  async function end(keep: boolean, window: HostWindow): Promise<void> {
    const { file, stopWatching } = exportOf(window)
    active.delete(window)
    await (keep ? file.keep() : file.discard()).finally(stopWatching)
  }

  return {
    /** Saves a file that fits in one message. Gives its name, or nothing if the user cancels. */
    save: handler(
      z.object({
        title: z.string().max(100),
        name: z.string().max(410),
        bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= MAX_CHUNK_LENGTH),
      }),
      ({ bytes, ...options }, window) => saveAs(window, options, bytes),
    ),
    /** Gives the file's name, or nothing if the user cancels. */
    begin: handler(
      z.object({ title: z.string().max(100), name: z.string().max(100) }),
      async (options, window) => {
        const target = await window.pickSaveFile(options)
        if (!target) return undefined
        if (active.has(window)) await end(false, window)
        const file = new ChunkedFile(target)
        const message = `${target.name} is still being written. Closing now saves none of it.`
        const stops = [
          window.askBeforeClosing(() => ({ message, action: 'Close' })),
          window.afterClosing(() => file.discard()),
        ]
        active.set(window, { file, stopWatching: () => stops.forEach((stop) => stop()) })
        return target.name
      },
    ),
    write: handler(z.string().max(MAX_CHUNK_LENGTH), (text, window) =>
      exportOf(window).file.write(text),
    ),
    end: handler(z.object({ keep: z.boolean() }), ({ keep }, window) => end(keep, window)),
  }
}
