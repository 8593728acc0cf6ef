// Turns each expression into a function that computes it.
import type { TypedExpression } from '../check/typed'
import { textOf } from '../java/numbers-as-text'
import { isArray, OBJECT, type JavaType } from '../java/types'
import { BuiltString, isInstance, JavaArray } from '../java/values'
import { compileCall, compileNew } from './calls'
import { compileNotNull, type CompileContext } from './context'
import { compileConversion } from './conversions'
import { compileLibraryCall } from './library-calls'
import type { Evaluate } from './Machine'
import { shortcutFor } from './shortcuts'
import { compileAssign, compileModify, compileRead } from './variables'

type Typed<Kind> = TypedExpression & { readonly kind: Kind }

const itemOf = (type: JavaType): JavaType => (isArray(type) ? type.item : OBJECT)

function compileSelf(levels: number): Evaluate {
  if (levels === 0) return (call) => call.self
  return ({ self }) => {
    for (let level = 0; level < levels; level++) self = self?.outer ?? null
    return self
  }
}

function createArray(type: JavaType, [length = 0, ...inner]: readonly number[]): JavaArray {
  const array = JavaArray.ofLength(itemOf(type), length)
  if (inner.length > 0)
    for (let at = 0; at < length; at++) array.put(at, createArray(itemOf(type), inner))
  return array
}

function compileBinary(expression: Typed<'binary'>, context: CompileContext): Evaluate {
  const { operator, type, apply } = expression
  const left = context.compile<number>(expression.left)
  const right = context.compile<number>(expression.right)
  return shortcutFor(operator, type)?.(left, right) ?? ((call) => apply(left(call), right(call)))
}

function compileConcat({ left, right }: Typed<'concat'>, context: CompileContext): Evaluate {
  const [first, second] = [context.compile(left), context.compile(right)]
  const { machine } = context.linker
  return (call) => {
    const [a, b] = [textOf(first(call), left.type), textOf(second(call), right.type)]
    const text = new BuiltString(a + b)
    machine.allocate(48 + 2 * Math.min(a.length, b.length))
    return text
  }
}

export function compileExpression(
  expression: TypedExpression,
  context: CompileContext,
): Evaluate<unknown> {
  const { sketch, machine } = context.linker
  switch (expression.kind) {
    case 'constant': {
      const { value } = expression
      return () => value
    }
    case 'sketch':
      return () => sketch
    case 'self':
      return compileSelf(expression.levels)
    case 'local':
    case 'field':
    case 'element':
      return compileRead(expression, context)
    case 'assign':
      return compileAssign(expression, context)
    case 'modify':
      return compileModify(expression, context)
    case 'length': {
      const array = compileNotNull<JavaArray>(expression.array, context)
      return (call) => array(call).items.length
    }
    case 'call':
      return (expression.method.native ? compileLibraryCall : compileCall)(expression, context)
    case 'new':
      return (expression.method.native ? compileLibraryCall : compileNew)(expression, context)
    case 'newArray': {
      const sizes = expression.sizes.map((size) => context.compile<number>(size))
      return (call) => {
        const lengths = sizes.map((size) => size(call))
        machine.allocate(
          lengths.reduceRight((bytes, length) => 48 + Math.max(length, 0) * bytes, 4),
        )
        return createArray(expression.type, lengths)
      }
    }
    case 'arrayOf': {
      const items = expression.items.map((item) => context.compile(item))
      return (call) => {
        const array = new JavaArray(
          itemOf(expression.type),
          items.map((item) => item(call)),
        )
        machine.allocate(array.bytes)
        return array
      }
    }
    case 'unary': {
      const { apply } = expression
      const operand = context.compile(expression.operand)
      return (call) => apply(operand(call))
    }
    case 'binary':
      return compileBinary(expression, context)
    case 'concat':
      return compileConcat(expression, context)
    case 'conditional': {
      const test = context.compile(expression.test)
      const [ifTrue, ifFalse] = [
        context.compile(expression.ifTrue),
        context.compile(expression.ifFalse),
      ]
      return (call) => (test(call) ? ifTrue(call) : ifFalse(call))
    }
    case 'convert':
      return compileConversion(expression.value, expression.type, context)
    case 'instanceof': {
      const value = context.compile(expression.value)
      return (call) => isInstance(value(call), expression.tested)
    }
  }
}
