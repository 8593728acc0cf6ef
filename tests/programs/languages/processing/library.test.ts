import { readdirSync, readFileSync } from 'node:fs'
import { encode } from 'fast-png'
import { expect, test } from 'vitest'
import { LIMITS } from '../../../../renderer/programs/core/limits'
import { parseReply } from '../../../../renderer/programs/core/messages'
import { traceReply } from '../../../../renderer/programs/core/trace'
import { isSubmissionFile } from '../../../../renderer/programs/services/file-names'
import { findSubmissions } from '../../../../renderer/programs/services/find-submissions'
import { input, play, printed, sourceOf } from './sketches'

test.each([
  ['println(random(1), random(10, 20));', '0.7308782 11.004732'],
  [
    "println(nf(7, 3), nf(2.5, 1, 2), nfc(1234567), nfp(1, 2), str('a'), binary(5, 4));",
    '007 2.50 1,234,567 +01 a 0101',
  ],
  [
    'println(map(5, 0, 10, 0, 100), constrain(7, 0, 5), round(-2.5), dist(0, 0, 3, 4));',
    '50.0 5 -2 5.0',
  ],
  ['println(join(reverse(append(split("a,b", \',\'), "c")), "-"));', 'c-b-a'],
  ['printArray(sort(int(splitTokens("3  1"))));', '[0] 1\n[1] 3'],
  [
    'colorMode(HSB, 360, 1, 1); color c = color(120, 1, 1); println(hex(c), hue(c));',
    'FF00FF00 120.0',
  ],
  ['println(hex(color(128, 64)), hex(lerpColor(#000000, #FF0000, 0.5)));', '40808080 FF800000'],
  ['println(PVector.add(new PVector(1, 2), new PVector(2, 2)).limit(2.5));', '[ 1.5, 2.0, 0.0 ]'],
  [
    'background(0); noStroke(); fill(#FF0000); translate(50, 50); circle(0, 0, 20); println(hex(get(50, 50)), hex(get(58, 58)));',
    'FFFF0000 FF000000',
  ],
  [
    'PGraphics p = createGraphics(4, 4); p.beginDraw(); p.noStroke(); p.rect(0, 0, 2, 4); p.endDraw(); background(0); image(p, 0, 0, 8, 8); filter(INVERT); println(hex(get(3, 3)), hex(get(5, 3)));',
    'FF000000 FFFFFFFF',
  ],
])('%s', async (code, output) => {
  expect(await printed(code)).toBe(output)
})

test('a shape has its mode, its colours, its line and the object that drew it', async () => {
  const code =
    'class Box {\nvoid show() {\nrectMode(CENTER); noStroke(); fill(0, 0, 255, 128); square(20, 30, 10);\ntext(1.5, 0, 9); } }\nvoid setup() { new Box().show(); }'
  const [{ painted }] = await play(code)
  expect(painted).toMatchObject([
    { kind: 'background', fill: '#cccccc' },
    {
      kind: 'rectangle',
      points: [15, 25, 25, 35],
      fill: '#0000ff80',
      source: { line: 3 },
      owner: { className: 'Box' },
    },
    { kind: 'text', text: '1.500', source: { line: 4 } },
  ])
})

test('a picture is read from data/, and sent again only when it has changed', async () => {
  const png = encode({
    width: 2,
    height: 1,
    channels: 3,
    data: Uint8Array.of(255, 0, 0, 0, 0, 255),
  })
  const code =
    'PImage p; void setup() { p = loadImage("a.png"); println(hex(p.pixels[1])); } void draw() { if (frameCount == 3) p.set(0, 0, 0); image(p, 0, 0); }'
  const frames = await play({ 'a.pde': code, 'data/a.png': png }, 4)
  expect(frames[0].printed).toBe('FF0000FF\n')
  expect(frames.map(({ pictures }) => pictures.length)).toEqual([0, 1, 0, 1])
})

test('events are handled after that frame’s draw', async () => {
  const code = `void draw() { print("d" + mouseX + "/" + pmouseX + " "); }
    void mousePressed() { print("press "); } void mouseClicked() { print("click "); }
    void keyPressed() { print(key == CODED && keyCode == UP, ""); }`
  const at = { x: 7, y: 1 }
  const inputs = [
    input('click', 0, at),
    input('release', 0, at),
    input('pointer', 1, { x: 9 }),
    input('key', 1, { text: 'ArrowUp' }),
  ]
  expect(await printed(code, 4, inputs)).toBe('d0/0 press click d7/7 true d9/7')
})

test('after noLoop it waits for an input, or ends if it has no handler', async () => {
  const code = 'void setup() { noLoop(); } void draw() { print(frameCount); }'
  expect((await play(code, 5)).map(({ end }) => end?.kind)).toEqual([undefined, 'done'])
  const frames = await play(`${code} void keyPressed() { redraw(); }`, 5, [
    input('key', 1, { text: 'a' }),
  ])
  expect(frames.map((frame) => [frame.printed, frame.waitingFor])).toEqual([
    ['', undefined],
    ['1', 'event'],
    ['2', 'event'],
  ])
})

test('a frame lasts as long as frameRate says, and has the variables', async () => {
  const frames = await play(
    "float x = 0.1; char c = 'a'; PVector[] v = {new PVector(1, 2)}; void setup() { frameRate(10); } void draw() { print(millis()); }",
    3,
  )
  expect(frames[2]).toMatchObject({ ms: 100, printed: '200' })
  expect(JSON.parse(frames[2].variables)).toEqual({
    x: 0.1,
    c: "'a'",
    v: { '[0]': { x: 1, y: 2, z: 0 } },
  })
})

test('a trace has each line, with the calls, their variables and what they return', async () => {
  const code =
    'int n;\nvoid draw() {\n  n = twice(4);\n  point(1, 1);\n}\nint twice(int k) {\n  return 2 * k;\n}'
  const request = {
    seed: 1,
    inputs: [],
    frames: 1,
    ms: 0,
    limits: LIMITS,
    trace: { frame: 1, pages: [] },
  }
  const { steps } = parseReply(await sourceOf(code).start(request), traceReply)
  expect(steps.map(({ event, location, depth }) => `${event} ${location.line} ${depth}`)).toEqual([
    'line 3 1',
    'line 7 2',
    'return 7 2',
    'line 4 1',
    'return 5 1',
    'end 5 0',
  ])
  expect(steps[1].calls).toMatchObject([
    { name: 'twice', calledFrom: { line: 3 }, variables: [['k', '4']] },
  ])
  expect(steps[2].returned).toBe('8')
  expect(steps[4].scene.painted).toHaveLength(1)
})

test('other sketches in the folder are not tabs', async () => {
  const files = {
    'a.pde': 'void setup() { println(new B().n); }',
    'B.pde': 'class B { int n = 1; }',
    'old.pde': 'void setup() {}',
  }
  expect(await printed(files)).toBe('1')
})

test('a class’s sketches are found by their text, whatever they were saved as', async () => {
  const sketch = 'void setup() { size(9, 9); }'
  const files = {
    'ada/p2.java': sketch,
    'bo/p2.txt': sketch,
    'bo/notes.txt': 'hello',
    'cy/p2': sketch,
    'di/Dog.pde': 'class Dog {}',
    'di/p2.pde': sketch,
  }
  const entries = Object.entries(files).map(([path, text]) => ({
    path,
    size: text.length,
    read: async () => new TextEncoder().encode(text),
  }))
  const found = await findSubmissions(entries, 'class')
  expect(found.map(({ student, main }) => `${student} ${main}`)).toEqual([
    'ada p2.java',
    'bo p2.pde',
    'cy p2.pde',
    'di p2.pde',
  ])
})

test('no code asks the browser for what differs between browsers', () => {
  const folder = 'renderer/programs/languages/processing'
  const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.ts'),
  )
  const varying =
    /Math\.(a?(sin|cos|tan)[h2]?|exp|log\d*|pow|hypot|cbrt|random)\(|Date\.now|localeCompare|OffscreenCanvas/
  expect(sources.length).toBeGreaterThan(50)
  expect(sources.filter((path) => varying.test(readFileSync(`${folder}/${path}`, 'utf8')))).toEqual(
    [],
  )
})

test('a dropped text file is a program only if its text is a sketch', () => {
  const sketch = 'void draw() {}'
  const files = [
    ['p2.txt', sketch],
    ['p2', sketch],
    ['notes.txt', 'Dear diary'],
    ['p2.csv', sketch],
  ]
  expect(files.map(([name, text]) => isSubmissionFile(name, text))).toEqual([
    true,
    true,
    false,
    false,
  ])
})
