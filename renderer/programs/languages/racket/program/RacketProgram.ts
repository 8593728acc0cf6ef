// One program, from its file to its values. Each of its three stages is a task for the machine.
import { LIMITS } from '../../../core/limits'
import type { RacketExpression } from '../checker/expression'
import { checkExpression } from '../checker/expressions'
import { checkModule, type CheckedModule } from '../checker/module'
import { NameScope } from '../checker/scope'
import { RacketEnvironment } from '../evaluator/environment'
import { evaluate, type MachineTask } from '../evaluator/tasks'
import { pastedImage } from '../images/pasted'
import { requireWithin } from '../limits'
import { printPieces, type PrintStyle } from '../printer'
import { LEVEL, readHeader } from '../reader/header'
import { SyntaxReader } from '../reader/reader'
import { decodeSource } from '../reader/source'
import type { Syntax } from '../reader/syntax'
import { VOID, type Value } from '../values'
import type { RacketHost } from './host'
import { languageLibrary, requiredLibrary } from './libraries'
import { addLibrary } from './library'
import { runTests, type RacketTestResult } from './tests'

const NO_LEVEL = 'The file names no language, so it runs as Intermediate Student with lambda.'

export class RacketProgram {
  readonly forms: readonly Syntax[]
  readonly comments: readonly string[]
  /** The values of its definitions. */
  readonly globals: RacketEnvironment
  readonly printStyle: PrintStyle
  readonly #module: CheckedModule
  readonly #host: RacketHost

  /** Reads and checks it. Throws a `RacketError` if it cannot run. */
  constructor(file: Uint8Array, host: RacketHost) {
    const { text, pasted } = decodeSource(file)
    const reader = new SyntaxReader(text, { pastedAt: (at) => pastedImage(pasted.get(at)) })
    const { level, teachpacks } = readHeader(reader)
    if (level === undefined) host.note(NO_LEVEL)
    this.forms = reader.readAll()
    this.comments = reader.comments

    const language = new NameScope(level ?? LEVEL.lambda)
    const load = (path: Syntax): void => addLibrary(language, requiredLibrary(path, host))
    addLibrary(language, languageLibrary(language.level, host))
    teachpacks.forEach(load)
    this.#module = checkModule(this.forms, language, load)
    requireWithin(this.#module.tests.length, LIMITS.tests, 'It has more than # tests.')

    this.#host = host
    this.globals = new RacketEnvironment(this.#module.scope.variables, [])
    this.printStyle = level === LEVEL.beginner ? 'cons' : 'list'
  }

  *runDefinitions(): MachineTask<void> {
    for (const { expression, slot } of this.#module.statements) {
      const value = yield evaluate(expression, this.globals)
      if (slot === undefined) this.#print(value)
      else this.globals.values[slot] = value
    }
  }

  runTests(report: (result: RacketTestResult) => void): MachineTask<void> {
    const setting = { environment: this.globals, host: this.#host, style: this.printStyle }
    return runTests(this.#module.tests, setting, report)
  }

  /** Reads and checks what would be typed in DrRacket's interactions window. */
  checkEntry(text: string): RacketExpression[] {
    const forms = new SyntaxReader(text, { firstLine: 0 }).readAll()
    return forms.map((form) => checkExpression(form, this.#module.scope))
  }

  /** Prints each value, and returns the last. */
  *runEntry(text: string): MachineTask {
    let value: Value = VOID
    for (const expression of this.checkEntry(text)) {
      value = yield evaluate(expression, this.globals)
      this.#print(value)
    }
    return value
  }

  #print(value: Value): void {
    if (value === VOID) return
    for (const piece of printPieces(value, this.printStyle)) this.#host.print(piece)
    this.#host.print('\n')
  }
}
