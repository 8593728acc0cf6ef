// Processing opens the window before `setup` runs. So it moves `size` from there into `settings`.
import type { JavaExpression, JavaStatement, MemberSyntax, MethodSyntax } from './syntax'

function isFixedSide(side: JavaExpression): boolean {
  if (side.kind === 'name') return side.name === 'displayWidth' || side.name === 'displayHeight'
  return side.kind === 'literal' && side.type === 'int'
}

function setsSize(statement: JavaStatement): boolean {
  if (statement.kind !== 'expression' || statement.expression.kind !== 'call') return false
  const { name, args, target } = statement.expression
  return (
    !target && (name === 'fullScreen' || (name === 'size' && args.slice(0, 2).every(isFixedSide)))
  )
}

export function withSettings(members: readonly MemberSyntax[]): readonly MemberSyntax[] {
  const find = (name: string): MethodSyntax | undefined =>
    members.find(
      (one): one is MethodSyntax =>
        one.kind === 'method' && one.name === name && one.parameters.length === 0,
    )
  const setup = find('setup')
  const size = setup?.body?.findLast(setsSize)
  if (!setup || !size || find('settings')) return members
  return [
    ...members.map((one) =>
      one === setup ? { ...setup, body: setup.body?.filter((line) => !setsSize(line)) } : one,
    ),
    { ...setup, name: 'settings', at: size.at, end: size.at, body: [size] },
  ]
}
