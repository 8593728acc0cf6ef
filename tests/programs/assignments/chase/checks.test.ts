import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { MANUAL_CHECKS } from '../../../../renderer/programs/assignments/chase/checks'
import { play } from '../../languages/processing/sketches'
import { checkChase } from './checking'

const RIGHT = readFileSync(new URL('Chase.pde', import.meta.url), 'utf8')

function edited(...pairs) {
  let code = RIGHT
  for (let at = 0; at < pairs.length; at += 2) {
    expect(code).toContain(pairs[at])
    code = code.replaceAll(pairs[at], pairs[at + 1])
  }
  return code
}

const named = (verdicts, wanted) =>
  verdicts.filter(({ verdict }) => verdict === wanted).map(({ check }) => check)

test('a sketch that does not compile fails at its line, and nothing else is judged', async () => {
  const code = edited('int score = 500;', 'int score = 500.5;')
  const verdicts = await checkChase(code)
  expect(verdicts[0]).toMatchObject({ check: 'runs', verdict: 'fail', location: { line: 11 } })
  expect(named(verdicts, 'skipped')).toHaveLength(verdicts.length - 1)
})

test('a feature that Tickworld lacks fails nothing', async () => {
  const verdicts = await checkChase(`import processing.sound.*;\n${RIGHT}`)
  expect(named(verdicts, 'skipped')).toHaveLength(verdicts.length)
})

describe(
  'a right chase passes all that is not left to the teacher @long',
  { timeout: 120_000 },
  () => {
    test.each([
      ['as it is', []],
      [
        'making new figures',
        [
          'hero.goTo(house.x, house.y)',
          'hero = new Hero()',
          'x = 400, y = 300',
          'x = 120, y = 220',
          'tree.reset()',
          '{}',
          '  monster.reset();\n}',
          'for (int i = 0; i < 3; i++) { trees[i] = new Tree(); trees[i].reset(); }\nmonster.reset();\n}',
        ],
      ],
      [
        'in other words, and aiming beside the hero',
        ['Dog', 'Fox', 'Monster', 'Ghost', 'hero.x, hero.y', 'hero.x - 30, hero.y + 9'],
      ],
      [
        'polling the mouse, behind a title screen',
        [
          'void mousePressed',
          'boolean isOn;\nvoid poll',
          '  star.move();',
          'isOn |= mousePressed;\nif (!isOn) return;\nif (mousePressed) poll();\nstar.move();',
        ],
      ],
    ])('%s', async (_name, edits) => {
      const verdicts = await checkChase(edited(...edits))
      expect([named(verdicts, 'fail'), named(verdicts, 'skipped')]).toEqual([[], MANUAL_CHECKS])
    })
  },
)

describe('a mistake fails its own check and no other @long', { timeout: 120_000 }, () => {
  test.each([
    ['chase', 'chase(float toX, float toY)', 'follow(float toX, float toY)', '.chase(', '.follow('],
    [
      'array',
      'for (Tree tree : trees) tree.show();',
      'trees[0].show(); trees[1].show(); trees[2].show();',
    ],
    ['buttons', '"NITE"', '"DARK"'],
    ['sky', 'if (day.isHit()) night = false;', ''],
    ['reset', 'if (reset.isHit()) resetAll();', 'if (reset.isHit()) monster.reset();'],
    ['dog', 'dog.chase(hero.x, hero.y)', 'dog.chase(house.x, house.y)'],
    ['monster', 'monster.chase(dog.x, dog.y)', 'monster.chase(hero.x, hero.y)'],
    [
      'star',
      'Star star = new Star();',
      'Star star = new Star(), moon = new Star();',
      'star.show();',
      '(night ? moon : star).show();',
    ],
    ['home', 'hero.goTo(house.x, house.y)', 'hero.goTo(600, 400)'],
    ['click', 'random(width / 2, width)', 'random(width / 3)'],
    ['score', 'score -= 50', 'score += 50'],
  ])('%s', async (check, ...edits) => {
    expect(named(await checkChase(edited(...edits)), 'fail')).toEqual([check])
  })

  test('runs, with a witness that plays to the error', async () => {
    const code = edited('if (reset.isHit()) resetAll();', 'if (reset.isHit()) trees[3].reset();')
    const verdicts = await checkChase(code)
    expect(named(verdicts, 'fail')).toEqual(['runs'])
    const { script, frame } = verdicts[0].witness
    const frames = await play(code, frame + 1, script.inputs, script.seed)
    expect(frames[frame].end.message).toContain('Index 3 out of bounds')
  })
})
