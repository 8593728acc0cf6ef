/** Why a program cannot go on. */
export class RacketError extends Error {
  /** Where it happened. The evaluator fills it in for an error that a primitive throws. */
  line: number | undefined

  constructor(message: string, line?: number) {
    super(message)
    this.line = line
  }
}

/** An error that real Racket raises too. It is the only kind that a test can catch. */
export class ProgramError extends RacketError {}

/** The program needs something that Racket has and Tickworld lacks. */
export class MissingFeature extends RacketError {}

export class LimitReached extends RacketError {}

/** So many calls, or calls so deep, that the program would most likely never end in Racket either. */
export class EndlessRecursion extends LimitReached {}

/** The program called `exit`. */
export class ProgramExit extends RacketError {}
