import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { expect, test } from 'vitest'

const root = resolve(import.meta.dirname, '..')
const DOCS = readdirSync(join(root, 'docs'), { recursive: true })
  .filter((name) => /\.\w+$/.test(name))
  .map((name) => join('docs', name))
const PAGES = ['README.md', ...DOCS.filter((name) => name.endsWith('.md'))]
const GUIDES = PAGES.filter((page) => dirname(page) === join('docs', 'guides'))

const proseOf = (page) => readFileSync(join(root, page), 'utf8').replaceAll(/^```.*?^```/gms, '')

/** The anchors that GitHub gives a page's headings. */
const anchorsIn = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  )

const linksIn = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }))

test.each(PAGES)('every link in %s leads to a file and a heading that exist', (page) => {
  const isBroken = ({ file, anchor }) =>
    !existsSync(join(root, file)) || (anchor !== '' && !anchorsIn(file).includes(anchor))
  expect(linksIn(page).filter(isBroken)).toEqual([])
})

test('every page and picture can be reached from the README', () => {
  const reached = new Set(['README.md'])
  for (const page of reached)
    if (PAGES.includes(page)) for (const { file } of linksIn(page)) reached.add(file)
  expect(DOCS.filter((file) => !reached.has(file))).toEqual([])
})

test.each(GUIDES)('%s opens with numbered steps and a picture', (guide) => {
  const [opening] = proseOf(guide).split(/^## /m)
  expect(opening).toMatch(/^1\. .*^2\. .*^!\[/ms)
})
