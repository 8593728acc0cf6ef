// Needs Rscript, soffice, and a Python with pandas.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { lineOf } from '../../renderer/study/core/lines'
import { memoryHost } from '../services/memory-host'
import { FULL_DESIGN, simulatedSession } from '../study/simulated'
import { rowsOf, tickworld } from '../tickworld'

const IDS = ['007', 'MAR1', 'dec12', '50%', '.5', '1e+3', 'TRUE', 'NA', 'Zoë 李', '7.105', '1-2']
const study = 'Simulated class'
const folder = mkdtempSync(join(tmpdir(), 'tickworld-'))
const dataset = join(folder, 'saved', 'Simulatedclass-psychds')
const run = (program, args, env = {}) =>
  execFileSync(program, args, {
    cwd: dataset,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    env: { ...process.env, LC_ALL: 'C.UTF-8', ...env },
  })
const saved = {}

afterAll(() => rmSync(folder, { recursive: true }))
beforeAll(async () => {
  const host = memoryHost()
  const window = host.open({ page: 'study' })
  const design = { ...FULL_DESIGN, delayMs: [0, 1000], separations: [120, 280, 440], repeats: 1 }
  IDS.forEach((id, at) =>
    host.disk.put(
      `data/midpoint-data/${at}.jsonl`,
      simulatedSession(id, at + 1, design)
        .map(lineOf)
        .join(''),
    ),
  )
  await window.call('study:keepRule', {
    study,
    rule: { shortestMs: 520, largestPx: 45, completeOnly: false },
  })
  for (const kind of [
    'workbook',
    'psych-ds',
    'standard',
    'summary',
    'excel-semicolon',
    'summary-semicolon',
  ]) {
    const name = await window.call('study:exportData', { study, kind })
    if (kind !== 'psych-ds')
      host.disk.file(`saved/${name}`).renameNow(kind + name.slice(name.lastIndexOf('.')))
    if (kind === 'standard' || kind === 'summary')
      saved[kind] = rowsOf(host.disk.text(`saved/${kind}.csv`))
  }
  for (const [place, { bytes }] of host.disk.files) {
    mkdirSync(dirname(join(folder, place)), { recursive: true })
    writeFileSync(join(folder, place), bytes)
  }
})

const linesIn = (language) =>
  readFileSync(join(dataset, 'README.md'), 'utf8').split(`\`\`\`${language}\n`)[1].split('```')[0]
const inR = (more) => rowsOf(run('Rscript', ['-e', `${linesIn('r')}${more}`]))
const compared = (...args) =>
  rowsOf(tickworld('study', 'compare', join(folder, 'data'), ...args).stdout)

/** The same rows, with numbers as near as the CSV's six decimals allow. */
function expectAlike(ours, theirs, texts = []) {
  const wanted = (name, cell) =>
    texts.includes(name) || cell === '' || Number.isNaN(Number(cell))
      ? cell
      : expect.toSatisfy(
          (other) =>
            other !== '' &&
            Math.abs(other - cell) <= 1e-4 * (name === 'p' ? cell : Math.max(1, Math.abs(cell))),
        )
  expect(theirs.length).toBeGreaterThan(0)
  expect(ours).toEqual(
    theirs.map((row) =>
      Object.fromEntries(Object.entries(row).map(([name, cell]) => [name, wanted(name, cell)])),
    ),
  )
}

test.each([
  ['planned_ms', 'px'],
  ['delay_ms', 'mm'],
  ['separation_px', 'px'],
  ['group', 'px'],
  ['hand', 'deg'],
])('study compare --by %s --unit %s agrees with R', (by, unit) => {
  const script = JSON.stringify(join(import.meta.dirname, 'study-analysis.R'))
  expectAlike(
    compared('--by', by, '--unit', unit),
    inR(`source(${script}); write.csv(compare(kept, "${by}", "${unit}"), row.names = FALSE)`),
  )
})

test('the README’s lines for R and for pandas keep the IDs and the trials that count', () => {
  const python = ['python3', '/usr/bin/python3'].find(
    (one) => spawnSync(one, ['-c', 'import pandas']).status === 0,
  )
  const inOrder = (rows) =>
    rows.toSorted(
      (a, b) =>
        a.planned_ms - b.planned_ms || IDS.indexOf(a.participant) - IDS.indexOf(b.participant),
    )
  const r = inOrder(inR('write.csv(means, row.names = FALSE)'))
  expect(r.map(({ participant }) => participant)).toEqual([...IDS, ...IDS])
  expectAlike(
    inOrder(rowsOf(run(python, ['-c', `${linesIn('python')}print(means.to_csv())`]))),
    r,
    ['participant'],
  )
  const mean = r.slice(0, IDS.length).reduce((sum, { error_px }) => sum + error_px / IDS.length, 0)
  expect(Number(compared('--by', 'planned_ms')[0].mean_a)).toBeCloseTo(mean, 5)
})

/** Each sheet as a German LibreOffice holds it. Text cells keep their quotes. */
function openedInGerman(name, ...options) {
  const profile = join(folder, 'profile')
  mkdirSync(join(profile, 'user'), { recursive: true })
  writeFileSync(
    join(profile, 'user', 'registrymodifications.xcu'),
    '<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/L10N"><prop oor:name="ooSetupSystemLocale"><value>de-DE</value></prop></item></oor:items>',
  )
  const toTabs = 'csv:Text - txt - csv (StarCalc):9,34,76,1,,0,true,true,false,false,false,-1'
  const out = join(folder, 'opened')
  run('soffice', [
    `-env:UserInstallation=${pathToFileURL(profile).href}`,
    '--headless',
    ...options,
    '--convert-to',
    toTabs,
    '--outdir',
    out,
    join(folder, 'saved', name),
  ])
  const stem = name.replace(/\.\w+$/, '')
  return (sheet = stem) => {
    const [header, ...rows] = readFileSync(join(out, `${stem}-${sheet}.csv`), 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => line.split('\t'))
    return rows.map((cells) =>
      Object.fromEntries(header.map((column, at) => [JSON.parse(column), cells[at] ?? ''])),
    )
  }
}

/** What a German spreadsheet should make of a row of the standard CSV. */
function inGerman(row) {
  const cellOf = (name, cell) => {
    if (cell === '') return ''
    if (name === 'participant') return `"${cell}"`
    if (cell === 'true' || cell === 'false')
      return expect.stringMatching(cell === 'true' ? /WAHR|true/i : /FALSCH|false/i)
    return Number.isNaN(Number(cell))
      ? `"${cell}"`
      : expect.toSatisfy(
          (text) => /^-?[\d,E-]+$/.test(text) && Math.abs(text.replace(',', '.') - cell) < 1e-9,
        )
  }
  return Object.fromEntries(Object.entries(row).map(([name, cell]) => [name, cellOf(name, cell)]))
}

test('the workbook opens in a German LibreOffice with every number and ID as it is', () => {
  const sheet = openedInGerman('workbook.xlsx')
  expect(sheet('Summary')[0].mean_error_px).toMatch(/^\d+,\d+$/)
  expect(sheet('Trials')).toEqual(saved.standard.map(inGerman))
  expect(sheet('Summary')).toEqual(saved.summary.map(inGerman))

  const people = sheet('Participants')
  expect(people.map(({ participant }) => String(JSON.parse(participant))).toSorted()).toEqual(
    IDS.toSorted(),
  )
  expect(people.find(({ participant }) => participant === '"007"')).toMatchObject({
    group: '"Untold"',
    age: '19',
    hand: '"left"',
  })
  const mean = people.reduce(
    (sum, row) => sum + row.mean_error_px_planned_ms_200.replace(',', '.') / IDS.length,
    0,
  )
  expect(mean).toBeCloseTo(Number(compared('--by', 'planned_ms')[0].mean_a), 5)

  const explained = sheet('Codebook')
    .filter(({ meaning }) => meaning)
    .map((row) => `${row.sheet} ${row.column}`)
  for (const name of ['Trials', 'Participants', 'Summary', 'ANOVA'])
    expect(explained).toEqual(
      expect.arrayContaining(Object.keys(sheet(name)[0]).map((column) => `"${name}" "${column}"`)),
    )
})

test.each([
  ['excel-semicolon.csv', 'standard'],
  ['summary-semicolon.csv', 'summary'],
])('%s opens there too, with special numbers detected', (name, kind) => {
  const rows = openedInGerman(
    name,
    '--infilter=Text - txt - csv (StarCalc):59,34,76,1,,1031,false,true',
  )()
  const withoutTime = ({ time: _time, ...row }) => row
  expect(rows.map(withoutTime)).toEqual(saved[kind].map(withoutTime).map(inGerman))
})

test('a list that LibreOffice saved as .xlsx reads as its CSV does', () => {
  const list = join(import.meta.dirname, '../study/fixtures/lists/list-extra-columns.csv')
  run('soffice', [
    `-env:UserInstallation=${pathToFileURL(join(folder, 'plain')).href}`,
    '--headless',
    '--convert-to',
    'xlsx',
    '--outdir',
    folder,
    list,
  ])
  const [csv, workbook] = [list, join(folder, 'list-extra-columns.xlsx')].map((file) =>
    tickworld('study', 'check', file),
  )
  expect([workbook.status, workbook.stdout]).toEqual([0, csv.stdout])
})
