// The syntax tree: what a sketch says, before any name or type is looked up.
import type { SourceLocation } from '../../../core/messages'

export interface Located {
  readonly at: SourceLocation
}

export interface TypeSyntax extends Located {
  readonly name: string
  /** Empty for the diamond, `<>`. */
  readonly args?: readonly TypeSyntax[]
  readonly dimensions: number
  /** `? extends` this type. */
  readonly isWildcard?: boolean
}

export type JavaLiteral =
  | { readonly type: 'int' | 'float' | 'double' | 'char'; readonly value: number }
  | { readonly type: 'long'; readonly value: bigint }
  | { readonly type: 'boolean'; readonly value: boolean }
  | { readonly type: 'String'; readonly value: string }
  | { readonly type: 'null'; readonly value: null }

export type JavaExpression = Located &
  Readonly<
    | ({ kind: 'literal' } & JavaLiteral)
    | { kind: 'name'; name: string }
    | { kind: 'this'; qualifier?: string }
    | { kind: 'super' }
    | { kind: 'field'; target: JavaExpression; name: string }
    | { kind: 'element'; array: JavaExpression; index: JavaExpression }
    | { kind: 'call'; target?: JavaExpression; name: string; args: JavaExpression[] }
    | { kind: 'new'; type: TypeSyntax; args: JavaExpression[] }
    | { kind: 'newArray'; type: TypeSyntax; sizes: JavaExpression[] }
    | { kind: 'arrayOf'; type?: TypeSyntax; items: JavaExpression[] }
    | { kind: 'unary'; operator: string; operand: JavaExpression }
    | { kind: 'update'; operator: '+' | '-'; target: JavaExpression; isPostfix: boolean }
    | { kind: 'binary'; operator: string; left: JavaExpression; right: JavaExpression }
    | { kind: 'assign'; operator: string; target: JavaExpression; value: JavaExpression }
    | { kind: 'conditional'; test: JavaExpression; ifTrue: JavaExpression; ifFalse: JavaExpression }
    | { kind: 'cast' | 'instanceof'; type: TypeSyntax; value: JavaExpression }
  >

/** A field, a parameter or a local variable. */
export interface VariableSyntax extends Located {
  readonly name: string
  readonly type: TypeSyntax
  readonly modifiers: ReadonlySet<string>
  readonly value?: JavaExpression
}

export interface SwitchCaseSyntax extends Located {
  /** `default` has none. */
  readonly label?: JavaExpression
  readonly body: JavaStatement[]
}

export type JavaStatement = Located &
  Readonly<
    | { kind: 'block'; body: JavaStatement[] }
    | { kind: 'variables'; variables: VariableSyntax[] }
    | { kind: 'expression'; expression: JavaExpression }
    | { kind: 'if'; test: JavaExpression; ifTrue: JavaStatement; ifFalse?: JavaStatement }
    | {
        kind: 'loop'
        start: JavaStatement[]
        test?: JavaExpression
        /** True for `do`. */
        testsLast: boolean
        updates: JavaExpression[]
        body: JavaStatement
      }
    | { kind: 'forEach'; variable: VariableSyntax; items: JavaExpression; body: JavaStatement }
    | { kind: 'switch'; value: JavaExpression; cases: SwitchCaseSyntax[] }
    | { kind: 'labelled'; label: string; body: JavaStatement }
    | { kind: 'break' | 'continue'; label?: string }
    | { kind: 'return'; value?: JavaExpression }
    | { kind: 'construct'; which: 'this' | 'super'; args: JavaExpression[] }
  >

export interface MethodSyntax extends Located {
  readonly kind: 'method'
  readonly name: string
  readonly modifiers: ReadonlySet<string>
  /** A constructor has none. */
  readonly returns?: TypeSyntax
  readonly parameters: readonly VariableSyntax[]
  readonly isVariadic: boolean
  readonly body?: readonly JavaStatement[]
  /** The line of its closing brace. */
  readonly end: SourceLocation
}

export interface ClassSyntax extends Located {
  readonly kind: 'class' | 'interface' | 'enum'
  readonly name: string
  readonly modifiers: ReadonlySet<string>
  readonly typeParameters: readonly string[]
  readonly superclass?: TypeSyntax
  readonly interfaces: readonly TypeSyntax[]
  readonly constants: readonly (Located & { name: string; args: JavaExpression[] })[]
  readonly members: readonly MemberSyntax[]
}

export type MemberSyntax =
  | MethodSyntax
  | ClassSyntax
  | (VariableSyntax & { readonly kind: 'field' })
  | (Located & { readonly kind: 'initializer'; isStatic: boolean; body: JavaStatement })

/** As in Processing, the tabs together are the body of one class. */
export interface SketchSyntax {
  readonly main: ClassSyntax
  readonly imports: readonly (Located & { readonly name: string })[]
  /** A list of statements, which has become the body of `setup`. */
  readonly isStatic: boolean
}
