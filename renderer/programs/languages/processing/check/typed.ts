// The typed tree: every name is resolved, and every conversion is a node of its own.
import type { SourceLocation } from '../../../core/messages'
import type { PrimitiveOperation } from '../java/arithmetic'
import type { ClassSymbol, ConstantValue, FieldSymbol, JavaType, MethodSymbol } from '../java/types'

export interface LocalVariable {
  readonly name: string
  readonly type: JavaType
  /** Its position among the values of a call. */
  readonly slot: number
  readonly isFinal: boolean
  /** The one that was declared before it, and is still in scope. */
  readonly previous: LocalVariable | undefined
  constant?: ConstantValue
}

interface Typed {
  readonly at: SourceLocation
  readonly type: JavaType
}

/** An expression that can be given a value. */
export type TypedVariable = Typed &
  Readonly<
    | { kind: 'local'; variable: LocalVariable }
    /** A static field has no target. */
    | { kind: 'field'; field: FieldSymbol; target?: TypedExpression }
    | { kind: 'element'; array: TypedExpression; index: TypedExpression }
  >

export type TypedExpression =
  | TypedVariable
  | (Typed &
      Readonly<
        | { kind: 'constant'; value: ConstantValue | null }
        | { kind: 'sketch' }
        /** `this`, or the object of a class that lies so many levels around it. */
        | { kind: 'self'; levels: number }
        | { kind: 'length'; array: TypedExpression }
        | {
            kind: 'call'
            method: MethodSymbol
            target?: TypedExpression
            args: TypedExpression[]
            /** The object's class chooses the method. */
            isVirtual: boolean
          }
        | {
            kind: 'new'
            method: MethodSymbol
            outer?: TypedExpression
            args: TypedExpression[]
            constant?: { name: string; ordinal: number }
          }
        | { kind: 'newArray'; sizes: TypedExpression[] }
        | { kind: 'arrayOf'; items: TypedExpression[] }
        | { kind: 'unary'; operator: string; apply: PrimitiveOperation; operand: TypedExpression }
        | {
            kind: 'binary'
            operator: string
            apply: PrimitiveOperation
            left: TypedExpression
            right: TypedExpression
          }
        | { kind: 'concat'; left: TypedExpression; right: TypedExpression }
        | {
            kind: 'conditional'
            test: TypedExpression
            ifTrue: TypedExpression
            ifFalse: TypedExpression
          }
        | { kind: 'convert'; value: TypedExpression }
        | { kind: 'instanceof'; value: TypedExpression; tested: JavaType }
        | { kind: 'assign'; target: TypedVariable; value: TypedExpression }
        /** `x += 1` and `x++`. The target is read once, into `old`, which `value` refers to. */
        | {
            kind: 'modify'
            target: TypedVariable
            old: LocalVariable
            value: TypedExpression
            isPostfix: boolean
          }
      >)

/** A loop, a switch or a labelled statement. */
export interface JumpTarget {
  /** Unique within its method. */
  readonly id: number
  readonly kind: 'loop' | 'switch' | 'block'
  readonly label?: string
}

export interface TypedCase {
  /** An enum's constant is given by its name. `default` has none. */
  readonly label?: ConstantValue
  readonly body: readonly TypedStatement[]
}

/** A line of code, with the variables that are in scope there. */
export interface CodePlace {
  readonly at: SourceLocation
  /** The latest of them. */
  readonly locals: LocalVariable | undefined
}

export type TypedStatement = CodePlace &
  Readonly<
    | { kind: 'block'; body: readonly TypedStatement[]; target?: JumpTarget }
    | { kind: 'declare'; variables: { variable: LocalVariable; value?: TypedExpression }[] }
    | { kind: 'expression'; expression: TypedExpression }
    | { kind: 'if'; test: TypedExpression; ifTrue: TypedStatement; ifFalse?: TypedStatement }
    | {
        kind: 'loop'
        target: JumpTarget
        start: readonly TypedStatement[]
        test: TypedExpression
        testsLast: boolean
        updates: readonly TypedExpression[]
        body: TypedStatement
      }
    /** Each item is put into `item`, and `value` converts it for `variable`. */
    | {
        kind: 'forEach'
        target: JumpTarget
        items: TypedExpression
        item: LocalVariable
        variable: LocalVariable
        value: TypedExpression
        body: TypedStatement
      }
    | { kind: 'switch'; target: JumpTarget; value: TypedExpression; cases: readonly TypedCase[] }
    | { kind: 'break' | 'continue'; target: JumpTarget }
    | { kind: 'return'; value?: TypedExpression }
  >

export interface TypedBody {
  readonly statements: readonly TypedStatement[]
  /** How many values a call holds. Its arguments come first. */
  readonly slots: number
  readonly end: CodePlace
}

export interface TypedClass {
  readonly symbol: ClassSymbol
  /** These give the fields their first values. Each is called like a method. */
  readonly initializer: MethodSymbol
  readonly staticInitializer: MethodSymbol
}

export interface TypedSketch {
  readonly main: TypedClass
  /** The main one too. */
  readonly classes: readonly TypedClass[]
  readonly bodies: ReadonlyMap<MethodSymbol, TypedBody>
  readonly isStatic: boolean
}
