// The evaluator. It keeps its own stack, so calls can nest far deeper than JavaScript's can, and a
// program can pause in the middle of a call.
import { LIMITS } from '../../../core/limits'
import type { RacketExpression } from '../checker/expression'
import { EndlessRecursion, MissingFeature, ProgramError, RacketError } from '../errors'
import { RacketImage } from '../images/image'
import { RACKET_LIMITS, requireWithin } from '../limits'
import { printValue } from '../printer'
import { Procedure, VOID, type Value } from '../values'
import { wrongArgumentCount } from '../wording'
import type { ActiveCall, Continuation, PartlyEvaluated, SuspendedTask } from './continuations'
import { RacketEnvironment } from './environment'
import { nextPart, valueOf } from './order'
import { BuiltIn, Closure, Routine } from './procedures'
import type { MachineRequest, MachineTask } from './tasks'

/** Up to this depth a call in tail position keeps its caller, for the student to see. */
const VISIBLE_TAIL_CALLS = 100

export interface MachineObserver {
  /** The machine has come to another line, or to the same line in another call. */
  line(line: number): void
  /** The innermost call is about to return. It has no value if an error ends it. */
  returns(line: number, value?: Value): void
}

export class RacketMachine {
  /** The program's own calls that are in progress, outermost first. */
  readonly calls: ActiveCall[] = []
  /** Of the expression that was begun last. */
  line = 0
  observer: MachineObserver | undefined
  readonly #stack: Continuation[] = []
  /** What to evaluate next. If there is nothing, `#value` goes to the top of the stack. */
  #expression: RacketExpression | undefined
  #environment = new RacketEnvironment([], [])
  #value: Value = VOID
  #isPaused = false
  #callsSincePause = 0
  #observedLine = 0

  constructor(program: MachineTask) {
    this.#stack.push({ kind: 'task', task: program, line: 0, isGuarded: false })
  }

  /** Throws a `RacketError` if the program fails. `calls` then stays as it was at the error. */
  run(): 'paused' | 'finished' {
    this.#isPaused = false
    this.#callsSincePause = 0
    while (!this.#isPaused && this.#stack.length > 0) {
      try {
        if (this.#expression) this.#evaluate(this.#expression, this.#environment)
        else this.#continue(this.#value)
      } catch (error) {
        this.#raise(error)
      }
    }
    return this.#isPaused ? 'paused' : 'finished'
  }

  #evaluateNext(expression: RacketExpression, environment: RacketEnvironment): void {
    this.#expression = expression
    this.#environment = environment
  }

  #produce(value: Value): void {
    this.#expression = undefined
    this.#value = value
  }

  #evaluate(expression: RacketExpression, environment: RacketEnvironment): void {
    this.line = expression.line
    if (this.observer) this.#observe(this.observer, environment)
    switch (expression.kind) {
      case 'constant':
        return this.#produce(expression.value)
      case 'variable':
        return this.#produce(valueOf(expression, environment))
      case 'lambda':
        return this.#produce(new Closure(expression, environment))
      case 'error':
        throw new (expression.isOurLimit ? MissingFeature : ProgramError)(expression.message)
      case 'block': {
        const values: Value[] = []
        const inner = new RacketEnvironment(expression.names, values, environment)
        return this.#advance({ kind: 'parts', expression, environment: inner, values })
      }
      default:
        return this.#advance({ kind: 'parts', expression, environment, values: [] })
    }
  }

  #continue(value: Value): void {
    const next = this.#stack.pop()
    switch (next?.kind) {
      case 'parts':
        next.values.push(value)
        return this.#advance(next)
      case 'task':
        this.line = next.line
        return this.#serve(next, next.task.next(value))
      case 'return':
        return this.#leaveCall(next, value)
    }
  }

  /** Evaluates an expression's next part, or else what takes its place once it needs no more. */
  #advance(partial: PartlyEvaluated): void {
    const { expression, environment, values } = partial
    const part = nextPart(expression, values, environment)
    if (part) {
      this.#stack.push(partial)
      return this.#evaluateNext(part, environment)
    }
    switch (expression.kind) {
      case 'application':
        this.line = expression.line
        return this.#apply(values.shift() ?? VOID, values)
      case 'cond':
      case 'if': {
        const chosen = values.at(-1) ? expression.clauses[values.length - 1]?.answer : undefined
        return this.#evaluateNext(chosen ?? expression.otherwise, environment)
      }
      case 'and':
      case 'or':
        return this.#produce(values.at(-1) ?? VOID)
      case 'block':
        return this.#evaluateNext(expression.body, environment)
    }
  }

  #apply(procedure: Value, operands: Value[], isHandler?: true): void {
    if (procedure instanceof Procedure && !procedure.accepts(operands.length))
      throw new ProgramError(wrongArgumentCount(procedure.name, procedure.arity, operands.length))
    if (procedure instanceof Closure) return this.#enterCall(procedure, operands, isHandler)
    if (procedure instanceof BuiltIn) {
      const value = procedure.apply(operands)
      if (value instanceof RacketImage) value.line ??= this.line
      return this.#produce(value)
    }
    if (procedure instanceof Routine) {
      const task = procedure.start(operands)
      this.#stack.push({ kind: 'task', task, line: this.line, isGuarded: false })
      return this.#produce(VOID)
    }
    const problem = 'expected a function after the open parenthesis, but received'
    throw new ProgramError(`function call: ${problem} ${printValue(procedure)}`)
  }

  #enterCall(closure: Closure, operands: Value[], isHandler?: true): void {
    const { calls } = this
    requireWithin(
      ++this.#callsSincePause,
      LIMITS.loopTurns,
      'It made # calls without a pause.',
      EndlessRecursion,
    )
    requireWithin(
      calls.length + 1,
      RACKET_LIMITS.callDepth,
      'Its calls nest more than # deep.',
      EndlessRecursion,
    )
    if (calls.length > VISIBLE_TAIL_CALLS && this.#stack.at(-1)?.kind === 'return') {
      this.#stack.pop()
      calls.pop()
    }
    const { parameters, body } = closure.lambda
    const environment = new RacketEnvironment(parameters, operands, closure.environment)
    const call: ActiveCall = {
      kind: 'return',
      closure,
      calledFrom: this.line,
      isHandler,
      environment,
    }
    this.#stack.push(call)
    calls.push(call)
    this.#observedLine = 0
    this.#evaluateNext(body, environment)
  }

  #leaveCall({ calledFrom }: ActiveCall, value?: Value): void {
    this.observer?.returns(this.line, value)
    this.calls.pop()
    this.line = this.#observedLine = calledFrom
  }

  #serve(suspended: SuspendedTask, result: IteratorResult<MachineRequest, Value>): void {
    if (result.done) return this.#produce(result.value)
    const request = result.value
    suspended.isGuarded = request.kind === 'guarded'
    this.#stack.push(suspended)
    this.#produce(VOID)
    if (request.kind === 'call') this.#apply(request.procedure, request.operands, request.isHandler)
    else if (request.kind === 'evaluate')
      this.#evaluateNext(request.expression, request.environment)
    else if (request.kind === 'pause') this.#isPaused = true
    else this.#stack.push({ kind: 'task', task: request.task, line: this.line, isGuarded: false })
  }

  /** Gives an error to the nearest task that asked for it, or else throws it. */
  #raise(error: unknown): void {
    if (error instanceof RacketError) error.line ??= this.line
    if (!(error instanceof ProgramError)) throw error
    const at = this.#stack.findLastIndex((one) => one.kind === 'task' && one.isGuarded)
    const guard = this.#stack[at]
    if (guard?.kind !== 'task') throw error
    for (const abandoned of this.#stack.splice(at).reverse())
      if (abandoned.kind === 'return') this.#leaveCall(abandoned)
    this.#serve(guard, guard.task.throw(error))
  }

  #observe(observer: MachineObserver, environment: RacketEnvironment): void {
    const call = this.calls.at(-1)
    if (call) call.environment = environment
    if (this.line === this.#observedLine) return
    this.#observedLine = this.line
    observer.line(this.line)
  }
}
