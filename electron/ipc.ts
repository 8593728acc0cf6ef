import { BrowserWindow, ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import { UNKNOWN, type Gateway } from '../renderer/services'
import { DesktopWindow } from './DesktopWindow'
import { APP_URL } from './protocol'

/** Only the top frame of one of our own pages is listened to. */
function senderOf(event: IpcMainEvent | IpcMainInvokeEvent): DesktopWindow | undefined {
  const frame = event.senderFrame
  if (frame?.parent !== null || !frame.url.startsWith(APP_URL)) return undefined
  return DesktopWindow.of(BrowserWindow.fromWebContents(event.sender))
}

export function connectPages(gateway: Gateway): void {
  ipcMain.handle('request', (event, name: unknown, payload: unknown) => {
    const window = senderOf(event)
    return window ? gateway(window, name, payload) : UNKNOWN
  })
  ipcMain.on('listening', (event) => senderOf(event)?.deliverNotices())
}
