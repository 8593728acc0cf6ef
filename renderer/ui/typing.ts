import { flushSync } from 'react-dom'

/** A field whose text is not yet its value. */
export interface PendingEdit {
  /** Submits the text, and returns whether it was accepted. */
  commit(): boolean
  /** Moves the focus back to text that was refused. */
  refocus(): void
}

const pending = new Set<PendingEdit>()

/** Returns the function that unregisters it. */
export function registerPendingEdit(edit: PendingEdit): () => void {
  pending.add(edit)
  return () => void pending.delete(edit)
}

/** Submits every pending edit, and returns those that were refused. React has rendered after it. */
export function commitTyping(): PendingEdit[] {
  return Array.from(pending).filter((edit) => !flushSync(() => edit.commit()))
}

/** Whether an action may go ahead. If some typed text is refused, its field gets the focus. */
export function commitTypingOrRefocus(): boolean {
  const [refused] = commitTyping()
  refused?.refocus()
  return !refused
}
