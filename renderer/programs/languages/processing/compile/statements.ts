// Turns each statement into a function that runs it, and says how it ended.
import type {
  CodePlace,
  JumpTarget,
  TypedBody,
  TypedExpression,
  TypedStatement,
} from '../check/typed'
import { SketchObject, type JavaObject, type JavaValue } from '../java/values'
import { compileNotNull, type CompileContext } from './context'
import { compileExpression } from './expressions'
import type { Linker } from './Linker'
import type { Activation, Evaluate } from './Machine'

/** How a statement ended: normally, by a `return`, or by a jump to a certain target. */
type Completion = number
const NORMAL: Completion = 0
const RETURN: Completion = 1
const breakOf = ({ id }: JumpTarget): Completion => 2 + 2 * id
const continueOf = ({ id }: JumpTarget): Completion => 3 + 2 * id

type Execute = Evaluate<Completion>
type Typed<Kind> = TypedStatement & { readonly kind: Kind }

function contextAt({ locals }: CodePlace, linker: Linker): CompileContext {
  const context: CompileContext = {
    linker,
    locals,
    compile: <Result>(expression: TypedExpression) =>
      compileExpression(expression, context) as Evaluate<Result>,
  }
  return context
}

/** Notes that a line is about to run. This is where a student steps to. */
function arrive(call: Activation, place: CodePlace, { machine }: Linker): void {
  call.place = place
  machine.recorder?.line(place.at)
}

function compileSequence(statements: readonly TypedStatement[], linker: Linker): Execute {
  const steps = statements.map((statement) => compileStatement(statement, linker))
  if (steps.length === 1 && steps[0]) return steps[0]
  return (call) => {
    for (const step of steps) {
      const completion = step(call)
      if (completion !== NORMAL) return completion
    }
    return NORMAL
  }
}

function catchBreak(target: JumpTarget | undefined, execute: Execute): Execute {
  if (!target) return execute
  return (call) => {
    const completion = execute(call)
    return completion === breakOf(target) ? NORMAL : completion
  }
}

function compileLoop(loop: Typed<'loop'>, context: CompileContext): Execute {
  const { linker } = context
  const start = compileSequence(loop.start, linker)
  const test = context.compile(loop.test)
  const updates = loop.updates.map((update) => context.compile(update))
  const body = compileStatement(loop.body, linker)
  const place = { at: loop.testsLast ? loop.test.at : loop.at, locals: loop.locals }
  const next = continueOf(loop.target)
  return (call) => {
    if (loop.start.length > 0) start(call)
    else arrive(call, loop, linker)
    for (let goesOn = loop.testsLast || test(call); goesOn; goesOn = test(call)) {
      const completion = body(call)
      if (completion !== NORMAL && completion !== next) return completion
      arrive(call, place, linker)
      linker.machine.countTurn()
      for (const update of updates) update(call)
    }
    return NORMAL
  }
}

function compileForEach(loop: Typed<'forEach'>, context: CompileContext): Execute {
  const { linker } = context
  const items = compileNotNull<JavaObject & Iterable<JavaValue>>(loop.items, context)
  const value = context.compile(loop.value)
  const body = compileStatement(loop.body, linker)
  const next = continueOf(loop.target)
  return (call) => {
    arrive(call, loop, linker)
    for (const item of items(call)) {
      call.locals[loop.item.slot] = item
      call.locals[loop.variable.slot] = value(call)
      const completion = body(call)
      if (completion !== NORMAL && completion !== next) return completion
      arrive(call, loop, linker)
      linker.machine.countTurn()
    }
    return NORMAL
  }
}

function compileSwitch(statement: Typed<'switch'>, context: CompileContext): Execute {
  const { linker } = context
  const value = compileNotNull(statement.value, context)
  const bodies = statement.cases.map(({ body }) => compileSequence(body, linker))
  const positions = new Map<unknown, number>(statement.cases.map(({ label }, at) => [label, at]))
  return (call) => {
    arrive(call, statement, linker)
    const given = value(call)
    const label =
      given instanceof SketchObject
        ? given.constant?.name
        : typeof given === 'number'
          ? given
          : String(given)
    for (const body of bodies.slice(positions.get(label) ?? positions.get(undefined) ?? Infinity)) {
      const completion = body(call)
      if (completion !== NORMAL) return completion
    }
    return NORMAL
  }
}

function compileStatement(statement: TypedStatement, linker: Linker): Execute {
  const context = contextAt(statement, linker)
  switch (statement.kind) {
    case 'block':
      return catchBreak(statement.target, compileSequence(statement.body, linker))
    case 'declare': {
      const variables = statement.variables.map(({ variable, value }) => ({
        slot: variable.slot,
        value: value && context.compile(value),
      }))
      return (call) => {
        arrive(call, statement, linker)
        for (const { slot, value } of variables) call.locals[slot] = value?.(call)
        return NORMAL
      }
    }
    case 'expression': {
      const evaluate = context.compile(statement.expression)
      return (call) => {
        arrive(call, statement, linker)
        evaluate(call)
        return NORMAL
      }
    }
    case 'if': {
      const test = context.compile(statement.test)
      const ifTrue = compileStatement(statement.ifTrue, linker)
      const ifFalse = statement.ifFalse && compileStatement(statement.ifFalse, linker)
      return (call) => {
        arrive(call, statement, linker)
        return test(call) ? ifTrue(call) : (ifFalse?.(call) ?? NORMAL)
      }
    }
    case 'loop':
      return catchBreak(statement.target, compileLoop(statement, context))
    case 'forEach':
      return catchBreak(statement.target, compileForEach(statement, context))
    case 'switch':
      return catchBreak(statement.target, compileSwitch(statement, context))
    case 'break':
    case 'continue': {
      const completion = (statement.kind === 'break' ? breakOf : continueOf)(statement.target)
      return (call) => {
        arrive(call, statement, linker)
        return completion
      }
    }
    case 'return': {
      const value = statement.value && context.compile(statement.value)
      return (call) => {
        arrive(call, statement, linker)
        if (value) call.result = value(call)
        return RETURN
      }
    }
  }
}

export function compileBody({ statements, end }: TypedBody, linker: Linker): Evaluate<void> {
  const execute = compileSequence(statements, linker)
  const { machine } = linker
  return (call) => {
    if (execute(call) !== RETURN) call.place = end
    if (!machine.recorder || statements.length === 0) return
    const { returns: type } = call.method
    machine.recorder.returns(
      call.place.at,
      type === 'void' ? undefined : { type, value: call.result },
    )
  }
}
