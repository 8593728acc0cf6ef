import { BrowserWindow, ipcMain, type IpcMainInvokeEvent } from 'electron'
import { pageReady, toast, type Toast } from '../renderer/bridge/app-channels'
import type { Answer, Channel, Notice } from '../renderer/bridge/channel'
import { messageOf } from '../renderer/domain/errors'
import { APP_URL } from './protocol'

const handlers = new Map<unknown, (payload: unknown, window: BrowserWindow) => unknown>()
const ready = new WeakSet<BrowserWindow>()
const queues = new WeakMap<BrowserWindow, [string, unknown][]>()

/** Answers a channel. What the handler throws reaches the user as a message. */
export function handle<Payload, Reply>(
  channel: Channel<Payload, Reply>,
  handler: (payload: Payload, window: BrowserWindow) => NoInfer<Reply> | Promise<NoInfer<Reply>>,
): void {
  handlers.set(channel.name, (payload, window) => {
    const checked = channel.schema.safeParse(payload)
    if (!checked.success) throw new Error(`A malformed ${channel.name} message was refused.`)
    return handler(checked.data, window)
  })
}

/** Tells a page something, as soon as it listens. */
export function send<Payload>(
  window: BrowserWindow,
  notice: Notice<Payload>,
  payload: NoInfer<Payload>,
): void {
  if (window.isDestroyed()) return
  if (ready.has(window)) window.webContents.send('notice', notice.name, payload)
  else queues.set(window, [...(queues.get(window) ?? []), [notice.name, payload]])
}

export function tell(window: BrowserWindow, kind: Toast['kind'], text: string): void {
  send(window, toast, { kind, text })
}

/** Reloads a page, and holds notices back until it listens again. */
export function reload(window: BrowserWindow): void {
  ready.delete(window)
  window.webContents.reload()
}

async function answer(event: IpcMainInvokeEvent, name: unknown, payload: unknown): Promise<Answer> {
  const window = BrowserWindow.fromWebContents(event.sender)
  const frame = event.senderFrame
  const handler = handlers.get(name)
  if (!window || frame?.parent !== null || !frame.url.startsWith(APP_URL) || !handler) {
    return { ok: false, message: 'An unknown message was refused.' }
  }
  try {
    return { ok: true, value: await handler(payload, window) }
  } catch (error) {
    return { ok: false, message: messageOf(error) }
  }
}

/** The one gateway: every message is checked for sender, name and shape. */
export function openGateway(): void {
  ipcMain.handle('request', answer)
  handle(pageReady, (_payload, window) => {
    ready.add(window)
    for (const notice of queues.get(window) ?? []) window.webContents.send('notice', ...notice)
    queues.delete(window)
  })
}
