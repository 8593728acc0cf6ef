/** How many changes can be taken back. */
const MOST_KEPT = 50

/** What undoing or redoing goes to, and the name of the change between. */
export interface Step<State> {
  readonly name: string
  readonly state: State
}

export type Way = 'undo' | 'redo'

/** Earlier states to go back to, and the later ones that going back has left. */
export class History<State> {
  readonly #steps: Record<Way, Step<State>[]> = { undo: [], redo: [] }

  next(way: Way): Step<State> | undefined {
    return this.#steps[way].at(-1)
  }

  /** Notes the state before a change. What was undone can then be reached by undoing further. */
  note(step: Step<State>): void {
    const { undo, redo } = this.#steps
    const detour = redo.length > 0 ? [step, ...redo.splice(0).toReversed()] : []
    this.#steps.undo = [...undo, ...detour, step].slice(-MOST_KEPT)
  }

  /** Gives the state to go to, if there is one, and keeps the present one for the way back. */
  go(way: Way, present: State): State | undefined {
    const step = this.#steps[way].pop()
    if (step) this.#steps[way === 'undo' ? 'redo' : 'undo'].push({ ...step, state: present })
    return step?.state
  }
}
