// Compares the interpreter with Debian's Racket, on generated expressions and on refused programs.
import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { REFUSALS } from '../programs/languages/racket/refusals'
import { runScripted } from '../programs/languages/racket/scripted'

const COUNT = Number(process.env.RACKET_CASES ?? 600)

/** Runs `body` on real Racket with `item` bound to each string. Each must print one line. */
function onRacket(setup, body, items) {
  const program = `${setup} (for ([item (read)]) ${body})`
  const input = `(${items.map((item) => JSON.stringify(String(item))).join(' ')})`
  return execFileSync('racket', ['-e', program], { input, encoding: 'utf8', maxBuffer: 1e8 })
    .trimEnd()
    .split('\n')
}

/** Each expression whose value differs, with both values. */
function differences(expressions, areSame = (ours, real) => ours === real, seed = 1) {
  const real = onRacket(
    `(define ns (make-base-namespace)) (eval '(require racket/math 2htdp/image) ns) (read-decimal-as-inexact #f)`,
    `(random-seed ${seed}) (displayln (with-handlers ([void (λ (_) "error")]) (eval (read (open-input-string item)) ns)))`,
    expressions,
  )
  return expressions.flatMap((code, at) => {
    const { value, error } = runScripted(`#lang htdp/isl+\n(require 2htdp/image)`, {
      entry: `(format "~a" ${code})`,
      seed,
    })
    const ours = error ? 'error' : value.replaceAll('#true', '#t').replaceAll('#false', '#f')
    return areSame(ours, real[at]) ? [] : [{ code, ours, real: real[at] }]
  })
}

const form = (names, ...parts) =>
  fc.tuple(fc.constantFrom(...names.split(' ')), ...parts).map((all) => `(${all.join(' ')})`)
const between = (min, max) => fc.integer({ min, max })
const sample = (arbitrary) => fc.sample(arbitrary, { seed: 1, numRuns: COUNT })

const integer = fc.oneof(between(-9, 9), fc.bigInt(-(10n ** 25n), 10n ** 25n), fc.maxSafeInteger())
const literal = fc.oneof(
  integer,
  fc.tuple(integer, between(1, 12)).map((parts) => parts.join('/')),
  between(-4000, 4000).map((hundredths) => hundredths / 100),
  between(1, 4000).map((eighths) => `#i${eighths / 8 - 250.0625}`),
)

test('arithmetic gives the same digits', () => {
  const { number } = fc.letrec((tie) => ({
    number: fc.oneof(
      { maxDepth: 3 },
      literal,
      form('+ - * / max min', tie('number'), tie('number')),
      form('abs round floor ceiling sqr add1 exact->inexact inexact->exact', tie('number')),
      form('quotient remainder modulo gcd lcm', integer, integer),
    ),
  }))
  const expression = fc.oneof(
    number,
    form('< <= = equal?', number, number),
    form('integer? numerator sgn', number),
  )
  expect(differences(sample(expression))).toEqual([])
})

test('roots, powers and trigonometry agree to twelve digits, and are exact where Racket’s are', () => {
  const small = fc.oneof(
    between(0, 9),
    between(1, 400).map((n) => n / 100),
    fc.constantFrom('1/4', '1/3', '#i2.5'),
  )
  const expression = fc.oneof(
    form('sqrt exp log sin cos tan atan sinh cosh', small),
    form('expt atan', small, fc.oneof(small, between(-5, -1))),
  )
  const areClose = (ours, real) =>
    ours === real || (/\./.test(ours) && /\./.test(real) && Math.abs(ours / real - 1) < 1e-12)
  expect(differences(sample(expression), areClose)).toEqual([])
})

test('images have the same sizes', () => {
  const [side, offset, angle, paint] = [
    between(1, 90),
    between(-40, 40),
    between(1, 179),
    fc.constant('"solid" "red"'),
  ]
  const { image } = fc.letrec((tie) => ({
    image: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        form('circle square triangle star', side, paint),
        form('rectangle ellipse right-triangle', side, side, paint),
        form('rhombus isosceles-triangle wedge', side, angle, paint),
        form('regular-polygon', side, between(3, 9), paint),
        form('radial-star', between(2, 9), side, side, paint),
        form('triangle/sas triangle/ssa', side, side, side, paint),
        form('line', offset, offset, fc.constant('"red"')),
        form('empty-scene', side, side),
      ),
      form('overlay underlay beside above', tie('image'), tie('image')),
      form('overlay/xy underlay/offset place-image', tie('image'), offset, offset, tie('image')),
      form('rotate', between(-360, 360), tie('image')),
      form('scale', fc.constantFrom(2, 0.5, 1.3), tie('image')),
      form('flip-horizontal flip-vertical frame', tie('image')),
      form('add-line', tie('image'), offset, offset, offset, offset, fc.constant('"red"')),
    ),
  }))
  const sizes = image.map((code) => `(let ([i ${code}]) (list (image-width i) (image-height i)))`)
  expect(differences(sample(sizes))).toEqual([])
})

test('two images are equal as in Racket, or the program is told that they may not be', () => {
  const colours = '"red" "blue" "green" "black" "white" "gold" "navy" "pink"'
  const leaf = fc.constantFrom(
    `(color-list->bitmap (list ${colours}) 4 2)`,
    `(color-list->bitmap (list ${colours} "red") 3 3)`,
    '(color-list->bitmap (build-list 96 (λ (i) "red")) 12 8)',
    '(rectangle 12 8 "solid" "red")',
    '(square 9 "outline" "blue")',
    '(circle 6 "solid" "red")',
    '(circle 6 "outline" "red")',
    '(triangle 12 "solid" "green")',
    '(line 9 0 "black")',
    '(text "hi" 12 "black")',
  )
  const angle = fc.constantFrom(0, 2, -2, 30, 45, 90, 180, 270, 360)
  const place = fc.constantFrom(10, 10.5, 11, 20, 99)
  // In each pair, # is the same image, and the two look alike or nearly so.
  const pair = fc.oneof(
    fc.tuple(angle, angle).map((both) => both.map((one) => `(rotate ${one} #)`)),
    fc
      .tuple(angle, angle)
      .map(([a, b]) => [`(rotate ${a} (rotate ${b} #))`, `(rotate ${a + b} #)`]),
    fc
      .tuple(angle, place, place)
      .map(([a, ...xs]) =>
        xs.map((x) => `(place-image (rotate ${a} #) ${x} 15 (empty-scene 40 30))`),
      ),
    angle.map((a) => [
      `(rotate ${a} (beside # #))`,
      `(rotate ${a + 90} (above (rotate -90 #) (rotate -90 #)))`,
    ]),
    fc.constantFrom(
      ['(flip-horizontal #)', '#'],
      ['(flip-horizontal (flip-horizontal #))', '#'],
      ['(flip-vertical (flip-horizontal #))', '(rotate 180 #)'],
      ['(scale 2 (scale 1/2 #))', '#'],
      ['(scale/xy 2 1 #)', '(beside # #)'],
      ['(overlay # #)', '#'],
      ['(overlay # empty-image)', '#'],
      ['(freeze #)', '#'],
      ['(beside # (beside # #))', '(beside # # #)'],
      ['(overlay # (empty-scene 40 30))', '(place-image # 20 15 (empty-scene 40 30))'],
      ['(overlay # (square 30 "solid" "red"))', '(square 30 "solid" "red")'],
    ),
  )
  const image = fc.oneof(leaf, form('rotate', angle, leaf), form('beside overlay', leaf, leaf))
  const comparisons = sample(fc.tuple(pair, image)).map(
    ([both, one]) => `(let ([i ${one}]) (equal? ${both.join(' ').replaceAll('#', 'i')}))`,
  )
  const isTold = ({ code }) =>
    runScripted(`#lang htdp/isl+\n(require 2htdp/image) ${code}`).notes.length > 0
  expect(differences(comparisons).filter((one) => !isTold(one))).toEqual([])
})

test.each([0, 70_000, 2 ** 31 - 1])('seed %i gives the numbers of random-seed', (seed) => {
  const draws = [2, 1000, 4_000_000_000].map((range) => `(build-list 20 (λ (i) (random ${range})))`)
  expect(differences(draws, undefined, seed)).toEqual([])
})

test('Racket refuses the same programs at the same lines', () => {
  const programs = REFUSALS.map(([level, code]) => `#lang htdp/${level}\n${code}`)
  const lines = onRacket(
    '(read-accept-reader #t)',
    `(define in (open-input-string item)) (port-count-lines! in)
     (displayln (with-handlers ([exn:srclocs? (λ (e) (srcloc-line (car ((exn:srclocs-accessor e) e))))])
       (expand (read-syntax 'program in)) "accepted"))`,
    programs,
  )
  expect(programs.map((code, at) => [code, lines[at]])).toEqual(
    programs.map((code) => [code, String(runScripted(code).error.line)]),
  )
})
