import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { afterAll, expect, test } from 'vitest'
import writeExcelFile from 'write-excel-file/universal'
import { fileAt } from '../../electron/disk'
import { listWarnings } from '../../renderer/study/core/list-table'
import { DEFAULT_STUDY } from '../../renderer/study/core/study'
import { readStudyFile, writeStudyFile } from '../../renderer/study/core/study-file'
import { readTrialList } from '../../renderer/study/core/trial-list'
import { loadStudy, loadTrialList } from '../../renderer/study/services/study-files'
import { tickworld } from '../tickworld'

const folder = mkdtempSync(join(tmpdir(), 'tickworld-'))
afterAll(() => rmSync(folder, { recursive: true }))

function saved(bytes) {
  writeFileSync(join(folder, 'list.csv'), bytes)
  return fileAt(join(folder, 'list.csv'))
}

const CLEAN = 'x1,y1,x2,y2,condition\n100.5,200,300.125,400,groß\n10,20,30,40,007\n'
const TRIALS = [
  { x1: 100.5, y1: 200, x2: 300.125, y2: 400, condition: 'groß' },
  { x1: 10, y1: 20, x2: 30, y2: 40, condition: '007' },
]
const SEMICOLONS = CLEAN.replaceAll(',', ';').replaceAll('.', ',')

test.each(
  Object.entries({
    clean: CLEAN,
    'semicolons and decimal commas': SEMICOLONS,
    'tabs and decimal commas': SEMICOLONS.replaceAll(';', '\t'),
    'quoted decimal commas': CLEAN.replace('100.5', '"100,5"'),
    'a BOM and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
    'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
    'UTF-16': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
    'UTF-16, big-endian': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16(),
    'case, spaces and units in the header': CLEAN.replace(/.*/, ' X1 ,Y 1,x_2,y2 (px), CONDITION'),
    'empty rows': CLEAN.replaceAll('\n', '\n\n,,,,\n'),
    'a title, with the other separator': `Trials, week 3, room 2\n\n${SEMICOLONS}`,
    'a sep= line': `sep=;\n${SEMICOLONS}`,
    'a repeated header': CLEAN.replace('groß\n', 'groß\nx1,y1,x2,y2,condition\n'),
    'extra columns in another order':
      'note,condition,y2,x2,y1,x1,\n"a,\nb",groß,400,300.125,200,100.5,\n,007,40,30,20,10,\n',
  }),
)('a list with %s', async (_name, bytes) => {
  expect((await loadTrialList(saved(bytes))).trials).toMatchObject(TRIALS)
})

test('the condition is optional, and a guarded formula reads back as it was', () => {
  expect(readTrialList('x1,y1,x2,y2\n1,2,3,4').trials[0].condition).toBe('')
  expect(readTrialList("x1,y1,x2,y2,condition\n1,2,3,4,'=1+1").trials[0].condition).toBe('=1+1')
})

test('conditions that look the same are the same', () => {
  const [trial] = readTrialList('x1,y1,x2,y2,condition\n1,2,3,4,tre\u0300s\u00a0loin').trials
  expect(trial.condition).toBe('tr\u00e8s loin')
})

const HEAD = 'Title\n\nx1,y1,x2,y2,condition\n'
test.each([
  ['Row 4, column x2: "abc" is not a number', `${HEAD}1,2,abc,4`],
  ['Row 5, column y2: It is empty', `${HEAD}1,2,3,4\n1,2,3`],
  ['Row 4, column y1: 601 is outside the scene', `${HEAD}1,601,3,4`],
  ['Row 4, column x1: "1,200" could mean', `${HEAD}"1,200",2,3,4`],
  ['Row 4, column 6: "near" is under no header', `${HEAD}100,5,200,300,400,near`],
  ['Row 4, column 5: A quote is not closed', `${HEAD}1,2,3,4,"near\n1,2,3,4,far`],
  ['Row 4, columns x2 and y2: Both dots', `${HEAD}1,2,1,2`],
  [
    'list.csv could not be read: it is not UTF-8 text',
    Buffer.from(`${HEAD}1,2,3,4,groß`, 'latin1'),
  ],
  ['Row 1, the header, has no column y2', 'x1,y1,x2\n1,2,3'],
  ['has the column x1 twice', 'x1,y1,x2,y2,X1\n1,2,3,4,5'],
  ['No row names the columns', '1,2,3,4'],
  ['no trials under the header in row 3', HEAD],
  ['It is empty', ''],
  ['It is damaged, or another kind of workbook', 'PK\u0003\u0004\0\0'],
  ['limit of 5000 trials', HEAD + '1,2,3,4\n'.repeat(5001)],
])('a list is refused: %s', async (message, bytes) => {
  await expect(loadTrialList(saved(bytes))).rejects.toThrow(message)
})

test('a study file of version 1 keeps opening, and comes back the same from version 2', async () => {
  const path = join(import.meta.dirname, 'fixtures', 'study-v1.json')
  const study = await loadStudy(fileAt(path))
  expect(study).toMatchObject({ name: 'Near and far', feedback: 'always', seed: 7, list: TRIALS })
  expect(readStudyFile(writeStudyFile(study))).toEqual(study)
})

test.each([
  ['newer version', { version: 3 }],
  ['not a study file', { format: 'other' }],
  ['separations: It must be 1 to 24 whole numbers from 20 to 500', { separations: [100, 9000] }],
  ['"repeets"', { repeets: 3 }],
  ['needs a name', { name: ' ' }],
  ['at most 5000 trials', { repeats: 1000 }],
])('a study file is refused: %s', (message, change) => {
  expect(() => readStudyFile(writeStudyFile({ ...DEFAULT_STUDY, ...change }))).toThrow(message)
})

test('a column headed Conditions is not dropped as an extra one', () => {
  expect(readTrialList('x1,y1,x2,y2,Conditions\n1,2,3,4,near').trials[0].condition).toBe('near')
})

test.each(['3000', '3.000', '3,000', '3\u00a0000', '3\u202f000', '3’000', '3 s', '3000 ms'])(
  'the time %s is 3000 ms',
  (cell) => {
    expect(readTrialList(`x1;y1;x2;y2;show_ms\n1;2;3;4;${cell}`).trials[0].showMs).toBe(3000)
  },
)

const listCase = (name) => join(import.meta.dirname, 'fixtures', 'lists', `list-${name}.csv`)

test.each([
  ['cell-without-header', 'Row 2, column 6: "left" is under no header'],
  ['centred', 'use 400 + x and 300 − y'],
  ['pairs', 'Give each number a column of its own'],
  ['screen-fractions', 'multiply x by 800, and y by 600'],
])('a list that would be misread says what to change: %s', async (name, message) => {
  await expect(loadTrialList(fileAt(listCase(name)))).rejects.toThrow(message)
})

test.each([
  ['condition-name', { condition: 'level' }],
  ['three-decimals', { x1: 7.125, x2: 450.125 }],
  ['extra-columns', { showMs: 200, delayMs: 0, block: 1, cells: { side: 'left' } }],
])('a list is read as it was meant: %s', async (name, trial) => {
  expect((await loadTrialList(fileAt(listCase(name)))).trials[0]).toMatchObject(trial)
})

test('study check prints every column, and says what became of each', () => {
  const { stdout, stderr } = tickworld('study', 'check', listCase('extra-columns'))
  expect(stdout).toBe(
    'x1,y1,x2,y2,condition,show_ms,delay_ms,block,side\r\n100,300,500,300,,200,0,1,left\r\n300,100,300,500,,3000,1000,2,right\r\n',
  )
  expect(stderr).toMatch(/show_ms” sets.*delay_ms” sets.*side” is carried.*block” makes/s)
})

test('a column with a name of ours gets another, and an ID in a column stays text', () => {
  const { trials, notes } = readTrialList('cond,x1,y1,x2,y2,Trial,Item ID\na,10,20,30,40,1,007')
  expect(trials[0]).toMatchObject({ condition: 'a', cells: { list_trial: 1, item_id: '007' } })
  expect(notes).toContain('“Trial” is carried into the exports as list_trial.')
})

test('dots that overlap, or are cut by the edge, are pointed out', () => {
  const { trials } = readTrialList('x1,y1,x2,y2\n100,100,300,100\n100,100,105,100\n2,100,300,100')
  expect(listWarnings(trials)).toEqual([
    expect.stringMatching(/number 2.*overlap/),
    expect.stringMatching(/number 3.*cut by the edge/),
  ])
})

test('a workbook is read from the sheet that has the header', async () => {
  const rows = [
    ['My list'],
    [],
    ['x1', 'y1', 'x2', 'y2', 'condition'],
    ...TRIALS.map(Object.values),
  ]
  const sheets = [
    { sheet: 'Notes', data: [['Week 3']] },
    { sheet: 'Trials', data: rows },
  ]
  const blob = await writeExcelFile(sheets).toBlob()
  const { trials, notes } = await loadTrialList(saved(new Uint8Array(await blob.arrayBuffer())))
  expect([trials, notes.at(-1)]).toEqual([TRIALS, 'The sheet “Trials” was read, and not “Notes”.'])
})

async function workbookList(...rows) {
  const header = ['x1', 'y1', 'x2', 'y2', 'show_ms', 'condition', 'note']
  const blob = await writeExcelFile([header, ...rows]).toBlob()
  return (await loadTrialList(saved(new Uint8Array(await blob.arrayBuffer())))).trials
}
const formatted = (value, format) => ({ value, type: Number, format })

test.each([
  [9.5 / 24, 'h:mm', '9:30'],
  [1.5, '[h]:mm', '36:00'],
  [45_356, 'dd.mm.yyyy', '05.03.2024'],
  [45_356, 'm/d/yy', '2024-03-05'],
  [1 / 3, '0.00', '0.33'],
  [0.25, '0%', '25%'],
  [7, '000', '007'],
  [1200, '#,##0', '1,200'],
  [0.1 + 0.2, undefined, '0.3'],
  [1_234_567_890_123, undefined, '1234567890123'],
])('in a workbook, %s with the format %s comes through as %s', async (value, format, text) => {
  const cell = formatted(value, format)
  const [{ condition, cells }] = await workbookList([10, 20, 30, 40, 200, cell, cell])
  expect([condition, String(cells.note)]).toEqual([text, text])
})

test('a number format rounds no position or time, and a date is no position', async () => {
  const row = [formatted(100.5, '0'), 20, 30, 40, formatted(1500, '0.0," s"')]
  expect(await workbookList(row)).toMatchObject([{ x1: 100.5, showMs: 1500 }])
  await expect(workbookList(row.with(0, formatted(45_422, 'm/d')))).rejects.toThrow(
    'Row 2, column x1: "2024-05-10 0:00" is not a number',
  )
})

test('a workbook with too many cells is refused before it is converted', async () => {
  const sheet = strToU8('<c><v>1</v></c>'.repeat(500_001))
  const file = saved(zipSync({ 'xl/worksheets/sheet1.xml': sheet }, { level: 0 }))
  await expect(loadTrialList(file)).rejects.toThrow('limit of 500000 filled cells')
})

test('a formula that was saved without its result is pointed out', async () => {
  await expect(
    workbookList([10, 20, 30, 40, 200, { value: '1/3', type: 'Formula' }]),
  ).rejects.toThrow('cell F2 was saved without its result')
})

test('a study file of version 2 keeps opening, and is written back the same', async () => {
  const path = join(import.meta.dirname, 'fixtures', 'study-v2.json')
  const study = await loadStudy(fileAt(path))
  expect(study).toMatchObject({
    showMs: [200, 3000],
    groups: [{ name: 'Told' }, { name: 'Untold' }],
  })
  expect(JSON.parse(writeStudyFile(study))).toEqual(JSON.parse(readFileSync(path, 'utf8')))
})
