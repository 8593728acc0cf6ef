import { messageOf } from '../domain/errors'
import type { Toast } from '../services/notices'
import { Store } from './store'

const MOST_SHOWN = 3
const INFO_SHOWS_MS = 4000

export const toasts = new Store<readonly Toast[]>([])

export function dismiss(toast: Toast): void {
  toasts.set(toasts.get().filter((shown) => shown !== toast))
}

/** Shows a message. Warnings and errors stay until they are dismissed. */
export function notify(kind: Toast['kind'], text: string): void {
  const toast = { kind, text }
  toasts.set([...toasts.get().filter((shown) => shown.text !== text), toast].slice(-MOST_SHOWN))
  if (kind === 'info') setTimeout(() => dismiss(toast), INFO_SHOWS_MS)
}

/** Does something for the user, and shows the message if it fails. */
export function attempt(action: () => unknown): void {
  const run = async (): Promise<unknown> => await action()
  run().catch((error: unknown) => notify('error', messageOf(error)))
}

/** Says that a file was saved, once its name comes back. None comes if the dialog was cancelled. */
export async function confirmSaved(saving: Promise<string | undefined>): Promise<void> {
  const name = await saving
  if (name) notify('info', `Saved ${name}.`)
}
