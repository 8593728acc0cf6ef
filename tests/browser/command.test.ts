import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { pageWith } from '../../renderer/services/page/contents'
import { GREEN, plainGif } from '../pictures/pictures'
import { folderOf } from '../programs/submissions'
import { tickworld } from '../tickworld'
import { assignmentFor, PROGRAMS } from './programs'

const folder = mkdtempSync(join(tmpdir(), 'tickworld-'))
afterAll(() => rmSync(folder, { recursive: true }))

const contentsOf = (page) => JSON.parse(/<script id="contents"[^>]*>(.*?)<\/script>/s.exec(page)[1])

function written(...args) {
  const file = join(folder, 'page.html')
  expect(tickworld('page', ...args, '--output', file).stderr).toBe('')
  return contentsOf(readFileSync(file, 'utf8'))
}

test('a page holds the set-up and the picture', () => {
  const picture = join(folder, 'pony.gif')
  writeFileSync(picture, plainGif(GREEN))
  const { run, pictures, takesNewSeed } = written(
    'race',
    '--seed',
    '7',
    '--set',
    'dice=6,7',
    '--sprite',
    `horse1=${picture}`,
  )
  expect(JSON.parse(run)).toMatchObject({ seed: 7, params: { dice: [6, 7] } })
  expect(pictures).toEqual({
    horse1: { name: 'pony.gif', base64: plainGif(GREEN).toString('base64') },
  })
  expect([takesNewSeed, written('race').takesNewSeed]).toEqual([false, true])
})

test('a program’s page holds the files that it uses, and one interpreter', () => {
  const files = { 'main.py': 'import helper', 'helper.py': '', 'marks.csv': 'private' }
  const { program } = written(join(folderOf(join(folder, 'own'), files), 'main.py'))
  expect(Object.keys(program.files)).toEqual(['main.py', 'helper.py'])
  expect(written('--assignment', 'chase').program.main).toBe('Chase.pde')
  expect(readFileSync(join(folder, 'page.html')).length).toBeLessThan(3e6)
})

test('stored work is found by the ids that earlier pages used', () => {
  const pages = [
    ['--assignment', 'chase'],
    [assignmentFor(folder, PROGRAMS.Racket)],
    [join(folderOf(join(folder, 'week 1'), { 'a.rkt': '1' }), 'a.rkt')],
  ]
  expect(pages.map((args) => written(...args).workId)).toEqual([
    'e0c2b27bce5b62f7',
    '05ca8dddde7e775d',
    '67a8d77c40160fb9',
  ])
})

test('an assignment’s page has what the solution prints, and not the solution @long', () => {
  const { main, code } = PROGRAMS.Processing
  const file = assignmentFor(folder, PROGRAMS.Processing, {
    starter: undefined,
    solution: { main, files: { [main]: code } },
    checks: [{ id: 'same', kind: 'matches', output: true }],
  })
  const contents = written(`--user-data-dir=${join(folder, 'data')}`, file)
  expect(JSON.parse(contents.assignment.text).checks[0].output).toContain('rolled')
  expect(JSON.stringify(contents)).not.toContain('circle(')
}, 120_000)

test.each([
  [['--assignment', 'rice'], 'page.htm', 'takes race, balloon, sheep, midpoint or chase'],
  [['--assignment', 'race', '--set', 'dice=6,6'], 'page.htm', 'are for a simulation'],
  [['missing.py'], 'page.htm', 'missing.py'],
  [['--seed', '1'], 'page.htm', 'need a simulation'],
  [['rice'], 'page.htm', 'rice'],
  [['race', '--sprite', 'horse1=missing.gif'], 'page.htm', 'missing.gif'],
  [['race', '--sprite', `horse1=${import.meta.filename}`], 'page.htm', 'command.test.ts'],
  [['race'], 'race.tickworld', 'must end in .html'],
])('a mistake is named, and nothing is written (%#)', (args, name, cause) => {
  const { status, stderr } = tickworld('page', ...args, '--output', join(folder, name))
  expect([status, stderr, existsSync(join(folder, name))]).toEqual([
    1,
    expect.stringContaining(cause),
    false,
  ])
})

test('no text gets out of a page’s contents', () => {
  const blank = '<script id="contents" type="application/json">{}</script>'
  const unit = fc.constantFrom('</script>', '<!--', '$&', "$'", '"', '\\', '\u2028', 'é')
  fc.assert(
    fc.property(fc.string({ unit }), (name) => {
      const page = pageWith(pageWith(blank, { name }), { name })
      expect([page.split('<').length, contentsOf(page)]).toEqual([3, { name }])
    }),
  )
})
