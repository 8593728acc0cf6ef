import fc from 'fast-check'
import { encode } from 'fast-png'
import { expect, test } from 'vitest'
import { racket } from '../../../../renderer/programs/languages/racket'
import { runScripted } from './scripted'

const CLASSES = [
  'wxtext',
  'wximage',
  '(lib "comment-snip.ss" "framework")',
  'drscheme:number',
  '(lib "image-core.ss" "mrlib")',
]
const PNG = Buffer.from(
  encode({ width: 3, height: 2, data: new Uint8Array(24).fill(200) }),
).toString('latin1')
const DRAWING =
  '(#(struct:translate 5 5 #(struct:ellipse 10 10 0 255 "red")) #(struct:bb 10 10 10) #f)'

const escaped = (text) =>
  text.replace(/[^ !#-[\]-~]/g, (one) => `\\${one.charCodeAt(0).toString(8).padStart(3, '0')}`)
const bytes = (text) => [text.length, `#"${escaped(text)}"`]
const raw = (id, text) => [text.length, `(${id} ${text.length}\n${text}\n)`]
const name = (text) => bytes(`${text}\0`)
const text = (words) => [0, 0, 0, ...bytes(words), 0]
const snip = (index, items) => [index, items.length + 2, 0, ...items, 0]
const editor = (snips, styles = []) => [0, 0, ...styles, 0, snips.length, ...snips.flat(), 0]
const picture = (data) => snip(1, [...name(''), 2, -1, -1, 0, 0, 0, 1, ...data])

const FILE = Buffer.from(
  `#reader(lib"read.ss""wxme")WXME0110 ## \n#| DrRacket |#\n${[
    CLASSES.length,
    ...CLASSES.flatMap((one) => [...name(one), 3, 0]),
    0,
    ...editor(
      [
        text('#lang htdp/bsl\n(require 2htdp/image)\n'),
        snip(2, editor([text('A box\nof two lines')])),
        text('(+ 1 '),
        snip(3, name('1/3')),
        text(')\n(image-width (beside '),
        picture(raw(0, PNG)),
        picture([PNG.length, 0]),
        text('))\n(equal? (circle 5 "solid" "red") '),
        snip(4, bytes(DRAWING)),
        text(')'),
      ],
      [1],
    ),
  ].join(' ')}\n`,
  'latin1',
)

test('a file with pictures, a box and a fraction runs', () => {
  expect(runScripted(FILE)).toMatchObject({ error: undefined, printed: '4/3\n6\n#true\n' })
})

test('the editor gets its text, and may not change it', () => {
  const { text, whyReadOnly } = racket.readSpecialFile(FILE)
  expect(text).toContain(
    '; A box\n; of two lines\n(+ 1 1/3)\n(image-width (beside ‹picture›‹picture›))',
  )
  expect(whyReadOnly).toContain('Edit it in DrRacket')
  expect(racket.readSpecialFile(Buffer.from('(+ 1 2)'))).toBeUndefined()
})

const OPTIONS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) }

function expectProgramOrMessage(source) {
  const { stage, error } = runScripted(source)
  expect(stage === 'start' || error.message.length > 0).toBe(true)
}

test('a damaged file gives a program or a message', () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('0199- ()#"\\')))
  const changes = fc.array(fc.tuple(fc.nat(FILE.length - 1), byte), { minLength: 1, maxLength: 4 })
  const property = fc.property(changes, fc.nat(2 * FILE.length), (edits, length) => {
    const file = Buffer.from(FILE)
    for (const [at, value] of edits) file[at] = value
    expectProgramOrMessage(file.subarray(0, length))
  })
  fc.assert(property, OPTIONS)
})

test('any text gives a program or a message', () => {
  const words =
    '( ( ) ) [ ] " \' ` ,@ #; #| |# | \\ #\\ #i #x . 1/0 1e999999 +i 0.5 x define define-struct cond else local let lambda require list check-expect constructor __proto__ #reader #lang \uFFFC'
  const word = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...words.split(' '), ' ', '\n') },
    fc.string({ unit: 'binary', maxLength: 2 }),
  )
  const property = fc.property(
    fc.array(word, { maxLength: 20 }),
    fc.constantFrom('', ' '),
    (parts, gap) => expectProgramOrMessage(parts.join(gap)),
  )
  fc.assert(property, OPTIONS)
})
