import { flushSync } from 'react-dom'

/** A field whose text is not yet its value. */
export interface Typing {
  /** Offers the text, and tells whether it was taken. */
  commit(): boolean
  /** Draws the user back to refused text. */
  insist(): void
}

const unfinished = new Set<Typing>()

/** Returns the function that takes it back. */
export function noteTyping(typing: Typing): () => void {
  unfinished.add(typing)
  return () => void unfinished.delete(typing)
}

/** Offers all that is typed, and gives the fields that refuse it. The page is up to date after. */
export function commitTyping(): Typing[] {
  return Array.from(unfinished).filter((typing) => !flushSync(() => typing.commit()))
}

/** Whether an action may go ahead: it takes what is typed, or waits for that to be fixed. */
export function takeTyping(): boolean {
  const [refused] = commitTyping()
  refused?.insist()
  return !refused
}
