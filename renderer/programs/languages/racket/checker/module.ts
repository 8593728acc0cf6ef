// Checks a whole program against its language level, before any of it runs.
import { headOf, partsOfForm, type Syntax } from '../reader/syntax'
import { declare, isDefinition } from './definitions'
import type { RacketExpression } from './expression'
import { checkExpression } from './expressions'
import { expectOneExpression } from './refusals'
import type { NameScope } from './scope'
import { checkTest, type OwnTest } from './test-forms'

export interface CheckedModule {
  /** In order. A definition has the slot of its variable, and any other value is printed. */
  readonly statements: readonly { expression: RacketExpression; slot?: number }[]
  readonly tests: readonly OwnTest[]
  /** The program's own names. */
  readonly scope: NameScope
}

/** `language` has the level's names, and `load` adds those of the library that it is given. */
export function checkModule(
  forms: readonly Syntax[],
  language: NameScope,
  load: (path: Syntax) => void,
): CheckedModule {
  const scope = language.inner()
  const declared = forms.map((form) => {
    if (headOf(form) === 'require')
      load(expectOneExpression('require', 'after require', partsOfForm(form).slice(1), form))
    return isDefinition(form) ? declare(form, scope) : undefined
  })
  const statements: CheckedModule['statements'][number][] = []
  const tests: OwnTest[] = []
  for (const [at, form] of forms.entries()) {
    const variable = declared[at]
    if (variable) statements.push({ expression: variable.checkValue(), slot: variable.slot })
    if (isDefinition(form) || headOf(form) === 'require') continue
    const test = checkTest(form, scope)
    if (test) tests.push(test)
    else statements.push({ expression: checkExpression(form, scope) })
  }
  return { statements, tests, scope }
}
