import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { ASSIGNMENTS, assignmentMatching } from '../../../../renderer/programs/assignments'
import { startingWith } from '../../../../renderer/programs/core/assignment'
import { ProgramRun } from '../../../../renderer/programs/core/ProgramRun'
import { racket } from '../../../../renderer/programs/languages/racket'
import { checkRacket, racketSource } from '../../languages/racket/frames'

const sourceOf = (id) => readFileSync(`${import.meta.dirname}/${id}.rkt`, 'utf8')

function edited(id, ...edits) {
  return edits.reduce((code, [from, to]) => {
    expect(code).toContain(from)
    return code.replaceAll(from, to)
  }, sourceOf(id))
}

async function verdictsOf(id, code, entry?) {
  const verdicts = await checkRacket(
    startingWith(
      ASSIGNMENTS.find((one) => one.id === id),
      entry,
    ),
    code,
  )
  const having = (wanted) =>
    verdicts.filter(({ verdict }) => verdict === wanted).map(({ check }) => check)
  return { verdicts, failed: having('fail'), skipped: having('skipped') }
}

const ANY_EVENT = ['(mouse=? event "button-down")', '(string? event)']
const coloured = (growing, shrinking) => [
  '"red"',
  `(if (> (game-change g) 0) "${growing}" "${shrinking}")`,
]

test.each(['balloon', 'sheep', 'midpoint'])(
  'a right %s is recognised, and passes everything @long',
  async (id) => {
    expect(assignmentMatching(racket, `${id}.rkt`, sourceOf(id))?.id).toBe(id)
    expect(await verdictsOf(id, sourceOf(id))).toMatchObject({ failed: [], skipped: [] })
  },
  30_000,
)

describe('world programs @long', { timeout: 60_000 }, () => {
  test.each([
    ['balloon', 'with a diameter of 50', ['(make-game 50 0 0)', '(make-game 25 0 0)']],
    ['balloon', 'with colours', coloured('blue', 'red')],
    [
      'balloon',
      'beside a sun',
      [
        '(empty-scene 300 300)',
        '(place-image (circle 70 "solid" "yellow") 0 0 (empty-scene 300 300))',
      ],
    ],
    ['balloon', 'that is gone before it speeds up', ['0.05', '1'], ['0.1]', '2]'], ['0.2', '3']],
    [
      'sheep',
      'that is mirrored and slow',
      ['(above', '(flip-horizontal (above'],
      ['"black"))))', '"black")))))'],
      ['1/28', '0.1'],
    ],
    ['midpoint', 'that counts 30 ticks to the second', ['84', '90'], ['56', '60']],
  ])('a %s %s passes everything', async (id, _name, ...edits) => {
    expect(await verdictsOf(id, edited(id, ...edits))).toMatchObject({ failed: [], skipped: [] })
  })

  test('a file with all three games passes each', async () => {
    const own = (id) =>
      sourceOf(id)
        .replace(/^#lang.*/, '')
        .replace(/SCENE|render/g, `$&-${id}`)
    const code = `#lang htdp/bsl${['sheep', 'balloon', 'midpoint'].map(own).join('')}`
    for (const id of ['sheep', 'balloon', 'midpoint'])
      expect(await verdictsOf(id, code)).toMatchObject({ failed: [], skipped: [] })
  })

  test.each([
    ['balloon', 'loads', ['[to-draw render]', '[to-draw render 1/28]']],
    ['balloon', 'tests', ['(loss 0) 0.05', '(loss 0) 1']],
    ['balloon', 'handlers', ['[on-mouse blow]', '[on-mouse blow] [on-key string-append]']],
    ['balloon', 'button', ANY_EVENT],
    ['balloon', 'size', ['(make-game 50 0 0)', '(make-game 80 0 0)']],
    ['balloon', 'shrinks', ['(- (game-radius g) (loss', '(+ (game-radius g) (loss']],
    ['balloon', 'faster', ['(add1 (game-ticks g))', '0']],
    ['balloon', 'click', ['(+ (game-radius g) GROWTH)', '(game-radius g)']],
    ['balloon', 'nothing', ['[stop-when gone?]', '']],
    ['balloon', 'colours', coloured('red', 'blue')],
    ['sheep', 'button', ANY_EVENT],
    ['sheep', 'prompt', ['33 "pink"', '20 "pink"']],
    ['sheep', 'appears', ['(make-run 780 x)', '(make-run (+ x 200) x)']],
    ['sheep', 'moves', ['(- (run-x r) SPEED)', '(+ (run-x r) SPEED)']],
    ['sheep', 'legs', ['(define SPEED 5)', '(define SPEED 4)']],
    ['sheep', 'stops', ['[stop-when close?]', '']],
    ['midpoint', 'button', ANY_EVENT],
    ['midpoint', 'dots-time', ['84', '28']],
    ['midpoint', 'hides', ['[else SCENE]', '[else (points t SCENE)]']],
    ['midpoint', 'feedback', ['"MediumForestGreen"', '"ForestGreen"']],
    ['midpoint', 'feedback-time', ['56', '112']],
    ['midpoint', 'distance', ['(sqrt (+', '(abs (+']],
  ])('a wrong %s fails only %s, with a run that plays', async (id, check, ...edits) => {
    const code = edited(id, ...edits)
    const { verdicts, failed } = await verdictsOf(id, code)
    expect(failed).toEqual([check])
    const { script, frame } = verdicts.find((one) => one.check === check).witness
    const run = new ProgramRun(racketSource(code), script)
    while (run.hasMoreFrames && run.buffer.last.number < frame)
      await run.extend(frame - run.buffer.last.number, 1e9, false)
    expect(run.buffer.last.number).toBe(frame)
  })

  test('a balloon that stays at radius 1 and never ends is left to the teacher', async () => {
    const edits = [
      ['(circle (game-radius g)', '(circle (max 1 (game-radius g))'],
      ['[stop-when gone?]', ''],
    ]
    const result = await verdictsOf('balloon', edited('balloon', ...edits))
    expect(result).toMatchObject({ failed: [], skipped: ['nothing'] })
  })

  test('a start that is given replaces the file’s own, and a slip in it fails nothing', async () => {
    const large = await verdictsOf('balloon', sourceOf('balloon'), '(main (make-game 90 0 0))')
    expect(large.failed).toEqual(['size'])
    const { verdicts, failed } = await verdictsOf('balloon', sourceOf('balloon'), '(mian 0)')
    expect([failed, verdicts.at(-1).message]).toEqual([
      [],
      'It cannot start with (mian 0): mian: this function is not defined',
    ])
  })

  test.each(['', '(main (make-game 50 0 0))'])(
    'a test of images that Racket may pass is left to the teacher %s',
    async (start) => {
      const code = `${sourceOf('balloon')}(define P (color-list->bitmap (list "red" "blue") 2 1))
      (check-expect (rotate 2 P) P) ${start}`
      const { verdicts, failed } = await verdictsOf('balloon', code)
      expect(failed).toEqual([])
      expect(verdicts.find(({ check }) => check === 'tests')).toMatchObject({
        verdict: 'skipped',
        message: expect.stringContaining('That limit is Tickworld’s'),
      })
    },
  )

  test('a start that had to be guessed fails nothing', async () => {
    const code = edited('balloon', [
      '; Start with (main (make-game 50 0 0))',
      '(define FIRST (make-game 80 0 0))',
    ])
    const { verdicts, failed, skipped } = await verdictsOf('balloon', code)
    expect([failed, skipped]).toEqual([[], ['size']])
    expect(verdicts.find(({ check }) => check === 'size').message).toContain('(main FIRST)')
  })
})
