import { messageOf } from '../domain/errors'
import { webPage } from '../host/requests'
import type { Toast } from '../services/notices'
import { Store } from './store'

const MAX_SHOWN = 3
const INFO_SHOWS_MS = 4000
const LONG_INFO_SHOWS_MS = 12_000
const UNDO_SHOWS_MS = 8000

export interface ShownToast extends Toast {
  readonly undo?: () => void
}

export const toasts = new Store<readonly ShownToast[]>([])

export function dismiss(toast: Toast): void {
  toasts.set(toasts.get().filter((shown) => shown !== toast))
}

export function dismissAll(): void {
  toasts.set([])
}

function show(toast: ShownToast, ms?: number): void {
  const others = toasts.get().filter(({ text }) => text !== toast.text)
  toasts.set([...others, toast].slice(-MAX_SHOWN))
  if (ms) setTimeout(() => dismiss(toast), ms)
}

/** Shows a message. Warnings and errors stay until they are dismissed. */
export function notify(kind: Toast['kind'], text: string): void {
  show({ kind, text }, kind === 'info' ? INFO_SHOWS_MS : undefined)
}

export function offerUndo(text: string, undo: () => void): void {
  show({ kind: 'info', text, undo }, UNDO_SHOWS_MS)
}

export function withdrawUndo(): void {
  toasts.set(toasts.get().filter(({ undo }) => !undo))
}

/** Does something for the user, and shows the message if it fails. */
export function attempt(action: () => unknown): void {
  const run = async (): Promise<unknown> => await action()
  run().catch((error: unknown) => notify('error', messageOf(error)))
}

/** Says that a file was saved, once its name comes back. None comes if the dialog was cancelled. */
export async function confirmSaved(saving: Promise<string | undefined>): Promise<void> {
  const name = await saving
  if (name) notifySaved(name)
}

/** A frame may block a download, and the page in it is never told. */
export function notifySaved(name: string): void {
  if (!webPage()?.isFramed) return notify('info', `Saved ${name}.`)
  const text = `The browser was asked to download ${name}. If no file arrives, this site blocks downloads from embedded pages: open Tickworld in a tab of its own.`
  show({ kind: 'info', text }, LONG_INFO_SHOWS_MS)
}
