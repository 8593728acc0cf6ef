// Our translator beside Debian's JDK: the same code must print the same.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { JAVA_PROGRAMS } from '../programs/languages/processing/java-programs'
import { printed } from '../programs/languages/processing/sketches'

const EXPRESSIONS = 1500
const PER_METHOD = 50
const VARIABLES =
  "byte b = -100; short s = 30000; char c = 'z'; int i = 123456789; long l = -9007199254740993L; float f = 0.1f; double d = 1e-3d; boolean z = true;"

function onJava(members) {
  const folder = mkdtempSync(join(tmpdir(), 'tickworld-java-'))
  const frame =
    'static void println(Object o) { System.out.println(o); } public static void main(String[] a) { new Main().setup(); }'
  writeFileSync(
    join(folder, 'Main.java'),
    `import java.util.*; public class Main { ${frame}\n${members}\n}`,
  )
  try {
    const options = ['-Dfile.encoding=UTF-8', '-Duser.language=en', '-XX:TieredStopAtLevel=1']
    return execFileSync('java', [...options, 'Main.java'], {
      cwd: folder,
      encoding: 'utf8',
    }).trimEnd()
  } finally {
    rmSync(folder, { recursive: true })
  }
}

const { whole, number, truth } = fc.letrec((tie) => {
  const either = (...ways) => fc.oneof({ maxDepth: 4, depthIdentifier: 'depth' }, ...ways)
  const joined = (...parts) =>
    fc
      .tuple(...parts.map((part) => (Array.isArray(part) ? fc.constantFrom(...part) : part)))
      .map((all) => all.join(' '))
  const bracketed = (...parts) => joined(['('], ...parts, [')'])
  const wholeLeaf = fc.oneof(
    fc.constantFrom('b', 's', 'c', 'i', 'l', "'A'", '0x80000000', '017'),
    fc.nat().map(String),
    fc.nat(40).map(String),
    fc.bigInt(0n, 2n ** 63n - 1n).map((n) => `${n}L`),
  )
  const decimalLeaf = fc.oneof(
    fc.constantFrom('f', 'd', '0f', '1e10f'),
    fc
      .tuple(fc.nat(9999), fc.nat(999), fc.constantFrom('f', 'd'))
      .map(([a, b, suffix]) => `${a}.${b}${suffix}`),
  )
  return {
    // Chains without brackets test precedence. A divisor is made odd, so that it is never 0.
    whole: either(
      wholeLeaf,
      bracketed(
        tie('whole'),
        ['+', '-', '*', '&', '|', '^', '<<', '>>', '>>>'],
        tie('whole'),
        ['+', '*', '&', '>>'],
        tie('whole'),
      ),
      bracketed(tie('whole'), ['/', '%'], bracketed(tie('whole'), ['| 1'])),
      bracketed(['-', '~', '+'], tie('whole')),
      bracketed(['(int)', '(long)', '(byte)', '(short)'], tie('number')),
      bracketed(['(char) (65 + (15 &'], tie('whole'), ['))']),
      bracketed(['b', 's', 'i', 'l'], ['+=', '-=', '*='], tie('number')),
      fc.constantFrom('(i++)', '(--b)', '(s >>>= 1)'),
      bracketed(tie('truth'), ['?'], tie('whole'), [':'], tie('whole')),
    ),
    number: either(
      decimalLeaf,
      tie('whole'),
      bracketed(decimalLeaf, ['*', '/', '%'], tie('number'), ['+', '-', '*'], tie('number')),
      bracketed(['(float)', '(double)', '-'], tie('number')),
      bracketed(tie('truth'), ['?'], tie('number'), [':'], tie('number')),
    ),
    truth: either(
      fc.constantFrom('z', 'false'),
      bracketed(tie('number'), ['<', '<=', '>', '==', '!='], tie('number')),
      bracketed(tie('truth'), ['&&', '||', '^', '&', '=='], ['', '!'], tie('truth')),
    ),
  }
})

test('random typed expressions print the same', { timeout: 300_000 }, async () => {
  const expressions = fc.sample(fc.oneof(whole, number, number, truth), {
    seed: Number(process.env.SEED ?? 24),
    numRuns: EXPRESSIONS,
  })
  const methods = Array.from({ length: EXPRESSIONS / PER_METHOD }, (_, at) => {
    const lines = expressions
      .slice(at * PER_METHOD, (at + 1) * PER_METHOD)
      .map((one) => `println("=" + ${String(one)});`)
    return `void part${at}() { ${VARIABLES}\n${lines.join('\n')} }`
  })
  const members = `${methods.join('\n')}\nvoid setup() { ${methods.map((_, at) => `part${at}();`).join(' ')} }`
  const [ours, theirs] = [await printed(members), onJava(members)].map((text) => text.split('\n'))
  const labelled = (lines) => lines.map((line, at) => `${line} from ${String(expressions[at])}`)
  expect(theirs).toHaveLength(EXPRESSIONS)
  expect(labelled(ours).filter((_, at) => ours[at] !== theirs[at])).toEqual(
    labelled(theirs).filter((_, at) => ours[at] !== theirs[at]),
  )
})

test('Java prints what the unit tests expect of their programs', { timeout: 300_000 }, () => {
  const programs = Object.values(JAVA_PROGRAMS)
  const classes = programs.map(
    ([members, code], at) => `static class P${at} { ${members}\nvoid run() { ${code} } }`,
  )
  const calls = programs.map((_, at) => `new P${at}().run();`)
  expect(onJava(`${classes.join('\n')}\nvoid setup() { ${calls.join(' ')} }`).split('\n')).toEqual(
    programs.map(([, , output]) => output),
  )
})
