import type { Bridge, Channel, Notice } from '../bridge/channel'

declare global {
  interface Window {
    readonly tickworld: Bridge
  }
}

const notices = new EventTarget()
window.tickworld.onNotice((name, detail) =>
  notices.dispatchEvent(new CustomEvent(name, { detail })),
)

/** Asks the main process. A refusal is thrown, with a message for the user. */
export async function call<Reply>(channel: Channel<void, Reply>): Promise<Reply>
export async function call<Payload, Reply>(
  channel: Channel<Payload, Reply>,
  payload: NoInfer<Payload>,
): Promise<Reply>
export async function call(
  channel: Channel<unknown, unknown>,
  payload?: unknown,
): Promise<unknown> {
  const answer = await window.tickworld.request(channel.name, payload)
  if (!answer.ok) throw new Error(answer.message)
  return answer.value
}

/** Returns the function that stops listening. */
export function listen<Payload>(
  notice: Notice<Payload>,
  listener: (payload: Payload) => void,
): () => void {
  const relay = (event: Event): void => listener((event as CustomEvent<Payload>).detail)
  notices.addEventListener(notice.name, relay)
  return () => notices.removeEventListener(notice.name, relay)
}
