// Gives each expression its type.
import { fail } from '../errors'
import { primitiveOf } from '../java/subtypes'
import {
  ClassSymbol,
  isArray,
  isPrimitive,
  OBJECT,
  STRING,
  typeName,
  type JavaType,
} from '../java/types'
import { NAMES, TYPES } from '../messages'
import type { JavaExpression } from '../parse/syntax'
import { callConstructor, callFunction, callMethod, callStatic } from './calls'
import { assignTo, castTo, isCastable } from './conversions'
import { fieldOf, findField, findVariable, rejectVariable, selfOf } from './names'
import { binary, conditional, unary } from './operators'
import type { Scope } from './Scope'
import type { TypedExpression, TypedVariable } from './typed'

type Syntax<Kind> = JavaExpression & { readonly kind: Kind }

/** What stands before a dot: an object, or a class whose static member is meant. */
function checkTarget(syntax: JavaExpression, scope: Scope): TypedExpression | ClassSymbol {
  const { at } = syntax
  if (syntax.kind === 'super')
    return { ...selfOf(scope.owner, 'super', scope, at), type: scope.owner.supertypes[0] ?? OBJECT }
  if (syntax.kind === 'name' && !findVariable(syntax.name, scope, at)) {
    const symbol = scope.classes.find(syntax.name, scope.owner)
    if (symbol) return symbol
    scope.classes.rejectIfMissing(syntax.name, at)
  }
  if (syntax.kind !== 'field') return checkValue(syntax, scope)
  const outer = checkTarget(syntax.target, scope)
  const isClass = outer instanceof ClassSymbol && !findField(outer, syntax.name)
  return (isClass && outer.classes.get(syntax.name)) || fieldOf(outer, syntax.name, at)
}

function checkCall({ target, name, args, at }: Syntax<'call'>, scope: Scope): TypedExpression {
  const receiver = target && checkTarget(target, scope)
  const call = { name, args: args.map((arg) => checkValue(arg, scope)), at }
  if (!receiver) return callFunction(call, scope)
  if (receiver instanceof ClassSymbol) return callStatic(call, receiver)
  return callMethod(call, receiver, target.kind === 'super')
}

/** Leaves a variable as it is, even if it is a constant. */
function checkVariable(syntax: JavaExpression, scope: Scope): TypedExpression {
  const { at } = syntax
  if (syntax.kind === 'name')
    return findVariable(syntax.name, scope, at) ?? rejectVariable(syntax.name, scope, at)
  if (syntax.kind === 'field') return fieldOf(checkTarget(syntax.target, scope), syntax.name, at)
  if (syntax.kind !== 'element') return fail(TYPES.notAVariable, at)
  const array = checkValue(syntax.array, scope)
  if (!isArray(array.type)) fail(TYPES.notAnArray(typeName(array.type)), at)
  return {
    at,
    type: array.type.item,
    kind: 'element',
    array,
    index: checkAs('int', syntax.index, scope),
  }
}

function readVariable(syntax: JavaExpression, scope: Scope): TypedExpression {
  const read = checkVariable(syntax, scope)
  if (read.kind === 'field' && syntax.kind === 'name' && scope.undeclared.has(read.field))
    fail(NAMES.usedEarly(syntax.name), syntax.at)
  const value =
    read.kind === 'local'
      ? read.variable.constant
      : read.kind === 'field'
        ? read.field.constant
        : undefined
  return value === undefined ? read : { at: read.at, type: read.type, kind: 'constant', value }
}

function checkAssignable(syntax: JavaExpression, scope: Scope): TypedVariable {
  const target = checkVariable(syntax, scope)
  if (target.kind === 'local' && target.variable.isFinal)
    fail(TYPES.isFinal(target.variable.name), target.at)
  if (target.kind === 'field' && target.field.modifiers.has('final')) {
    const { owner, hasInitializer, name } = target.field
    const isConstructing = owner === scope.owner && !owner.methods.includes(scope.method)
    if (hasInitializer || !isConstructing) fail(TYPES.isFinal(name), target.at)
  }
  const isVariable = target.kind === 'local' || target.kind === 'field' || target.kind === 'element'
  return isVariable ? target : fail(TYPES.isFinal('length'), target.at)
}

/** The result is cast back, so `n *= 0.5` is allowed for an `int`. */
function checkModify(syntax: Syntax<'assign' | 'update'>, scope: Scope): TypedExpression {
  const target = checkAssignable(syntax.target, scope)
  const { at, type } = target
  const isUpdate = syntax.kind === 'update'
  if (isUpdate && !primitiveOf(type))
    fail(TYPES.badOperands(syntax.operator.repeat(2), typeName(type)), at)
  const old = scope.temporary(type)
  const operand: TypedExpression = isUpdate
    ? { at, type: 'int', kind: 'constant', value: 1 }
    : checkValue(syntax.value, scope)
  const result = binary(syntax.operator, { at, type, kind: 'local', variable: old }, operand, at)
  const value = castTo(type, isUpdate ? castTo(primitiveOf(type) ?? type, result) : result)
  return { at, type, kind: 'modify', target, old, value, isPostfix: isUpdate && syntax.isPostfix }
}

/** The first value of a variable or of an item, which for an array may be a list in braces. */
export function checkInitializer(
  type: JavaType,
  syntax: JavaExpression,
  scope: Scope,
): TypedExpression {
  if (syntax.kind !== 'arrayOf' || syntax.type) return checkAs(type, syntax, scope)
  if (!isArray(type)) return fail(TYPES.looseItems, syntax.at)
  const items = syntax.items.map((item) => checkInitializer(type.item, item, scope))
  return { at: syntax.at, type, kind: 'arrayOf', items }
}

export function checkAs(type: JavaType, syntax: JavaExpression, scope: Scope): TypedExpression {
  return assignTo(type, checkValue(syntax, scope))
}

export function checkValue(syntax: JavaExpression, scope: Scope): TypedExpression {
  const expression = checkExpression(syntax, scope)
  return expression.type === 'void' ? fail(TYPES.noValue, syntax.at) : expression
}

export function checkExpression(syntax: JavaExpression, scope: Scope): TypedExpression {
  const { at } = syntax
  const value = (operand: JavaExpression): TypedExpression => checkValue(operand, scope)
  switch (syntax.kind) {
    case 'literal':
      return {
        at,
        type: syntax.type === 'String' ? STRING : syntax.type,
        kind: 'constant',
        value: syntax.value,
      }
    case 'name':
    case 'field':
    case 'element':
      return readVariable(syntax, scope)
    case 'this':
    case 'super': {
      const qualifier = syntax.kind === 'this' && syntax.qualifier
      const symbol = qualifier ? scope.classes.find(qualifier, scope.owner) : scope.owner
      return selfOf(symbol ?? fail(NAMES.unknownClass(String(qualifier)), at), 'this', scope, at)
    }
    case 'call':
      return checkCall(syntax, scope)
    case 'new':
      return callConstructor(scope.resolve(syntax.type), syntax.args.map(value), scope, at)
    case 'newArray': {
      const type = scope.resolve(syntax.type)
      return {
        at,
        type,
        kind: 'newArray',
        sizes: syntax.sizes.map((size) => checkAs('int', size, scope)),
      }
    }
    case 'arrayOf':
      return checkInitializer(
        syntax.type ? scope.resolve(syntax.type) : OBJECT,
        { ...syntax, type: undefined },
        scope,
      )
    case 'unary':
      return unary(syntax.operator, value(syntax.operand), at)
    case 'binary':
      return binary(syntax.operator, value(syntax.left), value(syntax.right), at)
    case 'conditional':
      return conditional(
        checkAs('boolean', syntax.test, scope),
        value(syntax.ifTrue),
        value(syntax.ifFalse),
      )
    case 'cast':
      return castTo(scope.resolve(syntax.type), value(syntax.value))
    case 'instanceof': {
      const [object, tested] = [value(syntax.value), scope.resolve(syntax.type)]
      if (isPrimitive(object.type) || isPrimitive(tested) || !isCastable(object.type, tested))
        fail(TYPES.badOperands('instanceof', typeName(object.type), typeName(tested)), at)
      return { at, type: 'boolean', kind: 'instanceof', value: object, tested }
    }
    case 'update':
      return checkModify(syntax, scope)
    case 'assign': {
      if (syntax.operator) return checkModify(syntax, scope)
      const target = checkAssignable(syntax.target, scope)
      return {
        at,
        type: target.type,
        kind: 'assign',
        target,
        value: checkAs(target.type, syntax.value, scope),
      }
    }
  }
}
