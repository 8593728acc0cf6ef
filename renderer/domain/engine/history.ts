/** How many changes can be undone. */
const MAX_ENTRIES = 50

/** The state that an undo or a redo restores, and the name of the change. */
export interface UndoEntry<State> {
  readonly name: string
  readonly state: State
}

export type HistoryDirection = 'undo' | 'redo'

/** An undo stack and a redo stack. */
export class History<State> {
  readonly #entries: Record<HistoryDirection, UndoEntry<State>[]> = { undo: [], redo: [] }

  next(direction: HistoryDirection): UndoEntry<State> | undefined {
    return this.#entries[direction].at(-1)
  }

  /** Records the state before a change. Undone states are kept: further undoing reaches them. */
  record(entry: UndoEntry<State>): void {
    const { undo, redo } = this.#entries
    const detour = redo.length > 0 ? [entry, ...redo.splice(0).toReversed()] : []
    this.#entries.undo = [...undo, ...detour, entry].slice(-MAX_ENTRIES)
  }

  /** Returns the state to restore, if there is one, and pushes the present one on the other stack. */
  go(direction: HistoryDirection, present: State): State | undefined {
    const entry = this.#entries[direction].pop()
    if (entry)
      this.#entries[direction === 'undo' ? 'redo' : 'undo'].push({ ...entry, state: present })
    return entry?.state
  }
}
