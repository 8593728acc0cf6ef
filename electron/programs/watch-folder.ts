import { unwatchFile, watch, watchFile, type FSWatcher } from 'node:fs'

/** An editor may save in several steps. */
const SETTLE_MS = 150
const POLL_MS = 500

/**
 * Watches a folder, since many editors save by putting a new file in the old one's place. The
 * system's watch stays with a folder that is moved or removed, so the path is polled for a new one.
 * Returns the function that stops watching.
 */
export function watchFolder(folder: string, onChange: () => void): () => void {
  let timer: NodeJS.Timeout | undefined
  let watcher: FSWatcher | undefined

  function reportSoon(): void {
    clearTimeout(timer)
    timer = setTimeout(onChange, SETTLE_MS)
  }

  function attach(): void {
    watcher?.close()
    try {
      watcher = watch(folder, reportSoon).on('error', () => watcher?.close())
    } catch {
      // The folder is gone for now, and the poll will find it again.
    }
  }

  function onPolledChange(): void {
    attach()
    reportSoon()
  }

  attach()
  watchFile(folder, { interval: POLL_MS }, onPolledChange)
  return () => {
    clearTimeout(timer)
    unwatchFile(folder, onPolledChange)
    watcher?.close()
  }
}
