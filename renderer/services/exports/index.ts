import * as z from 'zod'
import { saveAs } from '../files'
import { handler } from '../handler'
import type { HostWindow } from '../host'
import { PiecewiseFile } from './piecewise-file'

const LONGEST_PIECE = 50_000_000

interface Export {
  readonly file: PiecewiseFile
  readonly stopWatching: () => void
}

/** Saves what a page has made. A long text comes in pieces, and is saved if it ends with `keep`. */
export default function handlers() {
  const underWay = new WeakMap<HostWindow, Export>()

  function exportOf(window: HostWindow): Export {
    const found = underWay.get(window)
    if (!found) throw new Error('Nothing is being exported.')
    return found
  }

  async function end(keep: boolean, window: HostWindow): Promise<void> {
    const { file, stopWatching } = exportOf(window)
    underWay.delete(window)
    await (keep ? file.keep() : file.discard()).finally(stopWatching)
  }

  return {
    /** Saves a file that fits in one message. Gives its name, or nothing if the user cancels. */
    save: handler(
      z.object({
        title: z.string().max(100),
        name: z.string().max(410),
        bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= LONGEST_PIECE),
      }),
      ({ bytes, ...options }, window) => saveAs(window, options, bytes),
    ),
    /** Gives the file's name, or nothing if the user cancels. */
    begin: handler(
      z.object({ title: z.string().max(100), name: z.string().max(100) }),
      async (options, window) => {
        const target = await window.pickTarget(options)
        if (!target) return undefined
        if (underWay.has(window)) await end(false, window)
        const file = new PiecewiseFile(target)
        const message = `${target.name} is still being written. Closing now saves none of it.`
        const stops = [
          window.askBeforeClosing(() => ({ message, action: 'Close' })),
          window.afterClosing(() => file.discard()),
        ]
        underWay.set(window, { file, stopWatching: () => stops.forEach((stop) => stop()) })
        return target.name
      },
    ),
    write: handler(z.string().max(LONGEST_PIECE), (text, window) =>
      exportOf(window).file.write(text),
    ),
    end: handler(z.object({ keep: z.boolean() }), ({ keep }, window) => end(keep, window)),
  }
}
