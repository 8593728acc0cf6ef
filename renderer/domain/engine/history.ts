/** How many changes can be taken back. */
const MAX_ENTRIES = 50

/** What undoing or redoing goes to, and the name of the change between. */
export interface HistoryEntry<State> {
  readonly name: string
  readonly state: State
}

export type HistoryDirection = 'undo' | 'redo'

/** Earlier states to go back to, and the later ones that going back has left. */
export class History<State> {
  readonly #entries: Record<HistoryDirection, HistoryEntry<State>[]> = { undo: [], redo: [] }

  next(direction: HistoryDirection): HistoryEntry<State> | undefined {
    return this.#entries[direction].at(-1)
  }

  /** Notes the state before a change. What was undone can then be reached by undoing further. */
  record(entry: HistoryEntry<State>): void {
    const { undo, redo } = this.#entries
    const detour = redo.length > 0 ? [entry, ...redo.splice(0).toReversed()] : []
    this.#entries.undo = [...undo, ...detour, entry].slice(-MAX_ENTRIES)
  }

  /** Gives the state to go to, if there is one, and keeps the present one for the way back. */
  go(direction: HistoryDirection, present: State): State | undefined {
    const entry = this.#entries[direction].pop()
    if (entry)
      this.#entries[direction === 'undo' ? 'redo' : 'undo'].push({ ...entry, state: present })
    return entry?.state
  }
}
