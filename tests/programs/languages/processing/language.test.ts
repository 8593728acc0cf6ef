import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { JAVA_PROGRAMS } from './java-programs'
import { play, printed } from './sketches'

const inSetup = (code) => `void setup() {\n${code}\n}`

test.each(Object.entries(JAVA_PROGRAMS))(
  'as in Java: %s',
  async (_name, [members, code, output]) => {
    expect(await printed(`import java.util.*;\n${members}\n${inSetup(code)}`)).toBe(output)
  },
)

test.each([
  [
    'color c = #FF8000; println(hex(c), int(2.9), float("1.5"), 1.0 / 3);',
    'FFFF8000 2 1.5 0.33333334',
  ],
  ['int größe = 2; // a " and a { in a comment\nprintln(größe + "}");', '2}'],
  ['public class A extends PApplet { public void setup() { println(width); } }', '100'],
  ['void setup() throws Exception { println(Float.valueOf("1.5")); }', '1.5'],
  ['int w = width; void setup() { print(w, width, ""); size(300, 200); }', '100 300'],
])('as in Processing: %s', async (code, output) => {
  expect(await printed(code)).toBe(output)
})

describe('a sketch that Processing would not compile does not start', () => {
  test.each([
    ['int x = 1\nint y;', 3, 'A “;” is missing before “int”.'],
    ['println((1 + 2);', 2, 'A “)” is missing before “;”.'],
    ['println("a);', 2, 'no closing quotation mark'],
    ['if (true) {\n}\nvoid draw() {}', 4, 'starts inside another one'],
    ['if (true) {', 3, 'A “}” is missing'],
    ['}\nfill(0);\nvoid draw() {', 3, 'outside every function'],
    ['println(“a”);', 2, 'is a curly one'],
    ['int\u00a0x;', 2, 'invisible character'],
    ['fill(#FFF);', 2, 'six digits'],
    ['int x = 0.5;', 2, 'cannot convert from float to int'],
    ['int x = 1;\nif (x = 2) {}', 3, 'cannot convert from int to boolean'],
    ['if (false) println(mousex);', 2, '“mousex” does not exist here. Did you mean “mouseX”?'],
    ['elipse(1, 2, 3, 4);', 2, 'Did you mean “ellipse”?'],
    ['ellipse(1, 2, 3);', 2, 'It takes (float, float, float, float).'],
    ['int x;\nif (mousePressed) x = 1;\nprintln(x);', 4, '“x” may not have a value yet'],
    ['while (true) {}\nprintln();', 3, 'can never be reached'],
    ['}\nint f() {\nif (mousePressed) return 1;', 3, 'must return a value of type int'],
    ['int x;\n{ int x; }', 3, '“x” is declared twice'],
    ['final int x = 1;\nx++;', 3, 'is final'],
    ['}\ninterface I { void f(); }\nclass C implements I {', 4, 'must have the method f()'],
    ['}\nfloat sqrt(float x) { return x;', 3, 'already exists in Processing'],
    ['}\nclass C { void text() { text("a", 1, 2); }', 3, 'does not fit'],
    ['List<String> names;', 2, 'import java.util.List;'],
  ])('%j', async (code, line, message) => {
    const [frame] = await play(`void setup() { println("ran");\n${code}\n}`)
    expect(frame).toMatchObject({
      printed: '',
      windows: [],
      end: { kind: 'error', stack: [{ line }] },
    })
    expect(frame.end.message).toContain(message)
  })
})

test.each([
  ['int[] a = new int[2];\na[2] = 1;', 'error at 3: ArrayIndexOutOfBoundsException: Index 2'],
  ['PVector v = null;\nv.x++;', 'error at 3: NullPointerException: v is null.'],
  ['int zero = 0;\nprintln(1 / zero);', 'error at 3: ArithmeticException: / by zero'],
  ['Object o = "a";\nPVector v = (PVector) o;', 'error at 3: ClassCastException'],
  [
    'ArrayList l = new ArrayList(); l.add(1);\nfor (Object o : l) l.add(2);',
    'error at 3: Concurrent',
  ],
  ['}\nfloat w = textWidth("a");\nvoid draw() {', 'error at 3: NullPointerException: textWidth()'],
  ['int w = 50;\nsize(w, w);', 'error at 3: IllegalStateException'],
  ['size(9, 9, P3D);', 'unsupported at 2: Tickworld does not support 3D'],
  ['sphere(3);', 'unsupported at 2: Tickworld does not support 3D'],
  ['PShape s;', 'unsupported at 2'],
  ['try {} finally {}', 'unsupported at 2'],
  ['for (;;) {}', 'limit at 2: Its loops and calls ran 10,000,000 times'],
  ['setup();', 'limit at 2: Its calls went 1,000 deep'],
  ['float[][] f = new float[100000][100000];', 'limit at 2: It needs more than 200 MB'],
  ['String s = "ab";\nwhile (true) s += s;', 'limit at 3: It needs more than 200 MB'],
  [
    'ArrayList l = new ArrayList();\nwhile (true) l.add(new int[1000000]);',
    'limit at 3: It needs more',
  ],
  ['while (true) println("0123456789");', 'limit at 2: It printed more than'],
])('%j stops at its line', async (code, stop) => {
  expect(await printed(inSetup(code))).toContain(stop)
})

test('any text gives a sketch or a message', async () => {
  const programs = Object.values(JAVA_PROGRAMS).map(([members, code]) =>
    `import java.util.*; ${members} ${inSetup(code)}`.match(/\w+|"[^"]*"|\S/g),
  )
  const words = [
    ...new Set(programs.flat()),
    '#',
    "'",
    '"',
    '/*',
    '->',
    '@',
    '\\',
    'null',
    'this',
    'var',
  ]
  const edit = fc.tuple(fc.nat(), fc.nat(2), fc.array(fc.constantFrom(...words), { maxLength: 2 }))
  const damaged = fc
    .tuple(fc.constantFrom(...programs), fc.array(edit, { minLength: 1, maxLength: 2 }))
    .map(([tokens, edits]) =>
      edits.reduce(
        (all, [at, cut, added]) => all.toSpliced(at % all.length, cut, ...added),
        tokens,
      ),
    )
    .map((tokens) =>
      tokens.join(' ').replace(/([-+<>=!&|*]) (?=[-+<=&|])|(?<=\d) (?=\.)|(?<=\.) /g, '$1'),
    )
  await fc.assert(
    fc.asyncProperty(fc.oneof(damaged, damaged, fc.string({ unit: 'binary' })), async (code) => {
      const [{ end }] = await play(code)
      expect(end.kind === 'done' || end.message !== '').toBe(true)
    }),
    { seed: 24, numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
  )
}, 600_000)

test.each(['(', '{', 'a.', '-', '1+', 'a<', '"', '/*', 'a '])(
  '%j, repeated, gives a message @long',
  async (piece) => {
    const [{ end }] = await play(`int a = ${piece.repeat(20_000)}1;`)
    expect(end.message).not.toBe('')
  },
)
