import { describe, expect, test } from 'vitest'
import {
  EndlessRecursion,
  LimitReached,
  MissingFeature,
} from '../../../../renderer/programs/languages/racket/errors'
import { REFUSALS } from './refusals'
import { IMAGE_AND_UNIVERSE, printed, runScripted } from './scripted'

const run = (code, options?) =>
  runScripted(`#lang htdp/isl+\n${IMAGE_AND_UNIVERSE} ${code}`, options)

test.each([
  ['(+ 0.1 0.2) (/ 1 3) (sqrt 2) (sqrt 1/4) (sqrt -4)', '0.3 1/3 #i1.4142135623730951 0.5 0+2i'],
  ['(round 2.5) (round -3.5) (modulo -7 2) (remainder -7 2) (* 0 #i1.5)', '2 -4 1 -1 0'],
  [
    '(expt 2 100) (number->string 0.5) (string->number "0.5")',
    '1267650600228229401496703205376 "1/2" #i0.5',
  ],
  ['(string-length "a😀") (substring "hello" 1 3) (format "~a ~s" "a" "b")', '2 "el" "a \\"b\\""'],
  [
    "(foldr cons '(3) '(1 2)) (sort '(3 1 2) <) `(1 ,@(list 2) ,(+ 1 2))",
    '(list 1 2 3) (list 1 2 3) (list 1 2 3)',
  ],
  ['(let ([x 1]) (let ([x 2] [y x]) y)) (let* ([x 1] [x (+ x 1)]) x)', '1 2'],
  ['(local [(define-struct p [a]) (define (f x) (make-p x))] (f 1))', '(make-p 1)'],
  ['(recur sum ([n 4]) (if (zero? n) 0 (+ n (sum (sub1 n)))))', '10'],
  [
    '(define (f x) (... (undefined x))) (f 1)',
    '...: expected a finished expression, but found a template',
  ],
  ['(if 1 2 3)', 'if: question result is not true or false: 1'],
  ['(define a b) (define b 1)', 'b is used here before its definition'],
  [
    '(circle -1 "solid" "red")',
    'circle: expects a non negative real number as 1st argument, given -1',
  ],
  [
    '(image-width (rotate 45 (square 10 "solid" "red"))) (image-height (star 40 "solid" "red"))',
    '14 62',
  ],
  [
    '(equal? (beside (square 5 "solid" "red") (square 5 "solid" "red")) (rectangle 10 5 "solid" "red"))',
    '#true',
  ],
  ['(equal? (beside (text "a" 20 "red") (text "b" 20 "red")) (text "ab" 20 "red"))', '#true'],
  [
    '(equal? (text "ab" 20 "red") (text "ba" 20 "red")) (equal? (circle 5 "solid" "red") (circle 5 "solid" "Red"))',
    '#false #true',
  ],
])('%s', (code, expected) => {
  expect(printed(code).replaceAll('\n', ' ')).toBe(expected)
})

test('Beginning Student prints a list with cons', () => {
  expect(printed('(list 1 2)', 'bsl')).toBe("(cons 1 (cons 2 '()))")
})

test.each(REFUSALS)('%s refuses %j', (level, code, message) => {
  const { stage, error } = runScripted(`#lang htdp/${level}\n${code}`)
  expect([stage, error.line]).toEqual(['compile', code.split('\n').length + 1])
  expect(error.message).toContain(message)
})

test('DrRacket’s header gives the level and the teachpacks', () => {
  const header =
    ';; DrRacket\n;; wrote this.\n#reader(lib "htdp-beginner-reader.ss" "lang")((modname a) (teachpacks ((lib "image.rkt" "teachpack" "2htdp"))) (htdp-settings #(#t constructor #f () #f)))\n'
  expect(runScripted(`${header}(image-width (circle 4 "solid" "red"))`).printed).toBe('8\n')
  expect(runScripted(`${header}(local [] 1)`).error).toMatchObject({ line: 4 })
})

test('each kind of test passes and fails, and a mistake in one leaves the others alone', () => {
  const passing =
    '(check-expect 1 1) (check-within pi 3 0.2) (check-error (/ 1 0) "/: division by zero") (check-range 2 1 3) (check-member-of 2 1 2) (check-satisfied 1 odd?) (check-random (random 99) (random 99))'
  const failing =
    '(check-expect (undefined) 1) (check-expect pi 3) (check-within pi 3 0.1) (check-error 1) (check-range 4 1 3) (check-member-of 3 1 2) (check-satisfied 2 odd?)'
  const { tests } = run(`${failing}\n${passing}`)
  expect(tests.map(({ line, failure }) => [line, failure === undefined])).toEqual([
    ...Array(7).fill([2, false]),
    ...Array(7).fill([3, true]),
  ])
})

test('a world that stops is drawn only by its last-picture function', () => {
  const events = Array(9).fill({ type: 'tick' })
  const widths = (stop) =>
    run(
      `(define (draw n) (square n "solid" "red")) (big-bang 1 [on-tick add1] [to-draw draw] [stop-when ${stop}])`,
      { events },
    ).images.map(({ width }) => width)
  expect(widths('(λ (n) (= n 3))')).toEqual([1, 2])
  expect(widths('(λ (n) (= n 3)) (λ (n) (draw 50))')).toEqual([1, 2, 50])
  expect(widths('number?')).toEqual([])
})

test.each([
  '#lang racket\n1',
  '#lang htdp/asl\n1',
  '#lang htdp/bsl\n(require racket/list)',
  `#lang htdp/isl\n${IMAGE_AND_UNIVERSE} (big-bang 0 [to-draw identity] [register LOCALHOST])`,
])('the limit is ours for %j', (code) =>
  expect(runScripted(code).error).toBeInstanceOf(MissingFeature),
)

test('calls nest 200,000 deep, and such a list is compared', () => {
  const code =
    "(define (countdown n) (if (zero? n) '() (cons n (countdown (sub1 n))))) (equal? (countdown 200000) (reverse (range 1 200001 1)))"
  expect(printed(code)).toBe('#true')
})

describe('limits @long', { timeout: 60_000 }, () => {
  test.each([
    ['(define (f x) (f x)) (f 1)', EndlessRecursion],
    ['(define (f x) (add1 (f x))) (f 1)', EndlessRecursion],
    ['(expt 10 (expt 10 10))', LimitReached],
    ['(make-list 1e9 0)', LimitReached],
    ['(define (f s) (f (string-append s s))) (f "a")', LimitReached],
    ['(rotate 1 (foldl (λ (n i) (beside i i)) empty-image (range 0 60 1)))', LimitReached],
    ['('.repeat(1000), LimitReached],
  ])('case %#', (code, kind) => expect(run(code).error).toBeInstanceOf(kind))
})
