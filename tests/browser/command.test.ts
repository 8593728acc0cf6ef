import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { pageWith } from '../../renderer/services/page/contents'
import { GREEN, plainGif } from '../pictures/pictures'
import { tickworld } from '../tickworld'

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

test.each([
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
