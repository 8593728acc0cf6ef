import type { Bridge, PayloadOf, ReplyOf, RequestName } from '../services'
import type { Notices } from '../services/notices'

declare global {
  interface Window {
    readonly tickworld: Bridge
  }
}

const notices = new EventTarget()

/** Asks a service. A refusal is thrown, with a message for the user. */
export async function call<Name extends RequestName>(
  name: Name,
  ...[payload]: undefined extends PayloadOf<Name> ? [PayloadOf<Name>?] : [PayloadOf<Name>]
): Promise<ReplyOf<Name>> {
  const answer = await window.tickworld.request(name, payload)
  if (!answer.ok) throw new Error(answer.message)
  return answer.value as ReplyOf<Name>
}

/** Undefined on the desktop. */
export function webPage(): Bridge['webPage'] {
  return window.tickworld.webPage
}

/** Opens dropped programs, folders and zips. */
export async function openSubmissions(files: File[]): Promise<void> {
  const answer = await window.tickworld.openSubmissions?.(files)
  if (!answer?.ok)
    throw new Error(
      answer?.message ??
        'This page cannot open that. Open it in the desktop app, which can make a web page for it.',
    )
}

/** Returns the function that stops listening. */
export function listen<Name extends keyof Notices>(
  name: Name,
  listener: (payload: Notices[Name]) => void,
): () => void {
  const relay = (event: Event): void => listener((event as CustomEvent<Notices[Name]>).detail)
  notices.addEventListener(name, relay)
  return () => notices.removeEventListener(name, relay)
}

/** The host holds its notices back until this is called, once the page has its listeners. */
export function receiveNotices(): void {
  window.tickworld.onNotice((name, detail) =>
    notices.dispatchEvent(new CustomEvent(name, { detail })),
  )
}
