import { dialog, type BrowserWindow } from 'electron'

const CRASH_LOOP = { count: 5, ms: 10_000 }
const DATA_IS_SAFE = 'Your stored data is safe.'

/** Opens a crashed page again, unless it only keeps crashing. */
export function recoverFromCrashes(
  window: BrowserWindow,
  onReload: (message: string) => void,
): void {
  let crashes: number[] = []

  function recover(reason: string): void {
    if (reason === 'clean-exit' || window.isDestroyed()) return
    crashes = [...crashes.filter((time) => Date.now() - time < CRASH_LOOP.ms), Date.now()]
    if (crashes.length >= CRASH_LOOP.count) {
      dialog.showErrorBox(
        'This window keeps crashing',
        `It will close (${reason}). ${DATA_IS_SAFE}`,
      )
      return window.destroy()
    }
    onReload(`This window crashed and was opened again. ${DATA_IS_SAFE}`)
    window.webContents.reload()
  }

  // A reload from inside this event takes the whole app down.
  window.webContents.on('render-process-gone', (_event, { reason }) =>
    setTimeout(recover, 0, reason),
  )
}
