import { app, type BrowserWindow } from 'electron'
import type { Confirmation } from '../renderer/services/host'

export function askBeforeClosing(
  window: BrowserWindow,
  currentConfirmation: () => Confirmation | undefined,
  confirm: (confirmation: Confirmation) => Promise<boolean>,
): () => void {
  const stop = (): void => void window.off('close', onClose)

  function onClose(event: Electron.Event): void {
    const confirmation = currentConfirmation()
    if (!confirmation) return
    event.preventDefault()
    void confirm(confirmation).then((isYes) => {
      if (!isYes) return
      stop()
      window.close()
    })
  }

  window.on('close', onClose)
  return stop
}

export function afterClosing(
  window: BrowserWindow,
  cleanUp: () => void | Promise<void>,
): () => void {
  function onClosed(): void {
    const work = cleanUp()
    if (!work) return
    const holdQuit = (event: Electron.Event): void => {
      event.preventDefault()
      void work.finally(() => app.quit())
    }
    // Closing the last window starts the quit before this event has reached every listener.
    app.once('will-quit', holdQuit)
    void work.finally(() => app.off('will-quit', holdQuit))
  }

  window.once('closed', onClosed)
  return () => void window.off('closed', onClosed)
}
