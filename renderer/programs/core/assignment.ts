import type { FileFormat } from '../../domain/versioned'
import type { Language } from './language'
import type { ProgramScript } from './messages'
import type { FrameSource } from './ProgramRun'
import type { Scenario } from './scenario'
import type { CheckList, Verdict } from './verdicts'

/** The file of a teacher's own assignment. */
export const ASSIGNMENT_FORMAT: FileFormat = {
  noun: 'Tickworld assignment',
  name: 'tickworld-assignment',
  migrations: [],
}

/** One student's program, ready to run in the sandbox. */
export interface ProgramUnderTest {
  readonly language: Language
  /** The text of its main file, and of its own modules. */
  readonly sources: readonly string[]
  /** The start expression that the user gave for every run. */
  readonly entry?: string
  /** Plays it frame by frame, as in `new ScenarioRun(program.frames, scenario)`. */
  readonly frames: FrameSource
  /**
   * Runs the program to its end, and returns the report of the script's probe as untrusted JSON.
   * Throws `ProgramStopped` if the program reaches a limit of time or memory.
   */
  run(script: ProgramScript): Promise<string>
}

/** A task whose submissions can be checked. Its probes are in `assignments/<id>/<language id>/`. */
export interface Assignment {
  /** The name of its folder, and its name in `tickworld check`. */
  readonly id: string
  /** As it reads inside a sentence. */
  readonly title: string
  /** What students are asked to do, if it comes with the assignment. */
  readonly task?: string
  /** The ids of the languages that it can be written in. */
  readonly languages: readonly string[]
  readonly checks: CheckList
  /** What each check is worth, by its id. One that is not listed is worth a point. */
  readonly points?: Readonly<Record<string, number>>
  /** The ids of the checks that the teacher judges. `check` gives them `skipped`. */
  readonly manual?: readonly string[]
  /** What every student's program plays, side by side. */
  readonly scenario?: Scenario
  /** The file name that students are asked to use. It is empty if there is none. */
  readonly mainFile: string
  /** How many signs, up to three, suggest that a file with another name is the program. */
  countSigns(fileName: string, code: string): number
  /** It knows no signs of its own, so any program that does something may be meant for it. */
  readonly fitsAnyProgram?: boolean
  /** Returns a verdict for each check, in order. The same program always gets the same ones. */
  check(program: ProgramUnderTest): Promise<Verdict[]>
}

export function pointsOf({ points }: Pick<Assignment, 'points'>, check: string): number {
  return (points && Object.hasOwn(points, check) ? points[check] : undefined) ?? 1
}

/** The points of the checks with one verdict, without the error of adding decimals. */
export function pointsWith(
  assignment: Pick<Assignment, 'points'>,
  verdicts: readonly Verdict[],
  wanted: Verdict['verdict'],
): number {
  const chosen = verdicts.filter(({ verdict }) => verdict === wanted)
  return Number(chosen.reduce((sum, { check }) => sum + pointsOf(assignment, check), 0).toFixed(6))
}

/** The same assignment, whose runs have this `entry` unless they choose their own. */
export function startingWith(assignment: Assignment, entry: string | undefined): Assignment {
  if (entry === undefined) return assignment
  const started = <Script extends ProgramScript>(script: Script): Script => ({
    ...script,
    entry: script.entry ?? entry,
  })
  return {
    ...assignment,
    async check(program) {
      const verdicts = await assignment.check({
        ...program,
        entry,
        frames: { ...program.frames, start: (request) => program.frames.start(started(request)) },
        run: (script) => program.run(started(script)),
      })
      return verdicts.map(({ witness, ...verdict }) =>
        witness
          ? { ...verdict, witness: { ...witness, script: started(witness.script) } }
          : verdict,
      )
    },
  }
}
