import type { Language } from './language'
import type { ProgramScript } from './messages'
import type { CheckList, Verdict } from './verdicts'

/** One student's program, ready to run in the sandbox. */
export interface ProgramUnderTest {
  readonly language: Language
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
  /** The ids of the languages that it can be written in. */
  readonly languages: readonly string[]
  readonly checks: CheckList
  /** The file name that students are asked to use. */
  readonly mainFile: string
  /** How many signs, up to three, suggest that a file with another name is the program. */
  countSigns(fileName: string, code: string): number
  /** Returns a verdict for each check, in order. The same program always gets the same ones. */
  check(program: ProgramUnderTest): Promise<Verdict[]>
}
