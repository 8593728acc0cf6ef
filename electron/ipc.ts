import { BrowserWindow, ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import { messageOf } from '../renderer/domain/errors'
import { UNKNOWN_REQUEST, type RequestResult, type Gateway } from '../renderer/services/gateway'
import type { Host, HostWindow } from '../renderer/services/host'
import { DesktopWindow } from './DesktopWindow'
import { APP_URL } from './protocol'

/** Only the top frame of one of our own pages is listened to. */
function senderOf(event: IpcMainEvent | IpcMainInvokeEvent): DesktopWindow | undefined {
  const frame = event.senderFrame
  if (frame?.parent !== null || !frame.url.startsWith(APP_URL)) return undefined
  return DesktopWindow.of(BrowserWindow.fromWebContents(event.sender))
}

async function openDropped(host: Host, window: HostWindow, paths: unknown): Promise<RequestResult> {
  const isPath = (path: unknown): path is string => typeof path === 'string' && path !== ''
  if (!Array.isArray(paths) || !paths.every(isPath))
    return { ok: false, message: 'That is not a file on this computer. Save it, and drop that.' }
  try {
    const { openPaths } = await import('../renderer/programs/services/opening')
    return { ok: true, value: await openPaths(host, paths, window) }
  } catch (error) {
    return { ok: false, message: messageOf(error) }
  }
}

export function connectPages(host: Host, gateway: Gateway): void {
  ipcMain.handle('request', (event, name: unknown, payload: unknown) => {
    const window = senderOf(event)
    return window ? gateway(window, name, payload) : UNKNOWN_REQUEST
  })
  ipcMain.handle('submissions', (event, paths: unknown) => {
    const window = senderOf(event)
    return window ? openDropped(host, window, paths) : UNKNOWN_REQUEST
  })
  ipcMain.on('listening', (event) => senderOf(event)?.deliverNotices())
}
