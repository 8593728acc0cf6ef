// Languages and assignments stay behind their interfaces, and simulations start without them.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { expect, test } from 'vitest'
import { ASSIGNMENTS } from '../../renderer/programs/assignments'
import { LANGUAGES } from '../../renderer/programs/languages'

const SOURCES = ['renderer', 'electron', 'browser']
  .flatMap((top) =>
    readdirSync(top, { recursive: true, encoding: 'utf8' }).map((path) => `${top}/${path}`),
  )
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.(tsx?|py|css|html)$/.test(path))
const read = (path) => readFileSync(path, 'utf8')
const filesNaming = (words, files) => files.filter((path) => words.test(`${path}\n${read(path)}`))
const outside = (...starts) => SOURCES.filter((path) => !starts.some((one) => path.startsWith(one)))

const LANGUAGE_LIST = 'renderer/programs/languages/index.ts'
const ASSIGNMENT_LIST = 'renderer/programs/assignments/index.ts'
const PYTHON = 'renderer/programs/languages/python/'
const RACE = 'renderer/programs/assignments/race/'

test('only its own folder, the race’s and the list of languages name Python', () => {
  // The study's export shows researchers how to load their data with pandas.
  const files = outside(PYTHON, RACE).filter((path) => !path.endsWith('/psych-ds.ts'))
  expect(filesNaming(/python|pyodide|\.pyw?\b|\bpyw?'|\btk\b|tkinter/i, files)).toEqual([
    LANGUAGE_LIST,
  ])
})

test('only its own folder and the list of assignments name the race’s checks', () => {
  const feature = outside(RACE).filter((path) => path.includes('/programs/'))
  expect(filesNaming(/horse|(?<!Promise\.)\brace\b|finish.line|twelve/i, feature)).toEqual([
    ASSIGNMENT_LIST,
  ])
  // Elsewhere the race is also a simulation.
  expect(filesNaming(/assignments\/race|twelve checks|race_probe/i, outside(RACE))).toEqual([])
})

test('each listed language and assignment has the parts that are found by name', () => {
  const parts = [
    ...LANGUAGES.flatMap(({ id }) =>
      ['runtime/index.ts', 'highlighting.ts'].map((part) => `languages/${id}/${part}`),
    ),
    ...ASSIGNMENTS.map(({ id }) => `assignments/${id}/index.ts`),
  ]
  expect(parts.filter((part) => !existsSync(`renderer/programs/${part}`))).toEqual([])
  expect(LANGUAGES.map(({ id }) => id)).toEqual(
    expect.arrayContaining(ASSIGNMENTS.flatMap(({ languages }) => languages)),
  )
})

/** The files that these load at once, which leaves out types and `import()`. */
function loadedBy(...entries) {
  const loaded = new Set(entries)
  for (const file of loaded) {
    const imports = read(file).matchAll(
      /^(?:import|export) (?!type )(?:[^'=]*? from )?'(\.[^']*)'/gm,
    )
    for (const [, source] of imports) {
      const base = posix.join(posix.dirname(file), source)
      const path = ['.ts', '.tsx', '/index.ts']
        .map((ending) => base + ending)
        .find((one) => existsSync(one))
      if (path) loaded.add(path)
    }
  }
  return [...loaded]
}

test('a simulation starts without loading more of renderer/programs than its list of services', () => {
  const atStart = loadedBy('renderer/main.tsx', 'electron/main.ts', 'electron/cli/cli.ts')
  expect(atStart).toContain('renderer/simulations/race/model.ts')
  expect(atStart.filter((path) => path.startsWith('renderer/programs/'))).toEqual([
    'renderer/programs/services/list.ts',
  ])
  expect(loadedBy('electron/programs/commands.ts')).toContain(`${PYTHON}index.ts`)
})
