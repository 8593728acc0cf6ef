// Needs soffice.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { afterAll, expect, test } from 'vitest'
import writeExcelFile from 'write-excel-file/universal'
import { fileAt } from '../../electron/disk'
import { loadTrialList } from '../../renderer/study/services/study-files'

const folder = mkdtempSync(join(tmpdir(), 'tickworld-'))
afterAll(() => rmSync(folder, { recursive: true }))

const CELLS = [
  ['9.5/24', 'h:mm'],
  ['9.5/24', 'hh:mm:ss AM/PM'],
  ['1.5', '[h]:mm'],
  ['DATE(2024,3,5)', 'dd.mm.yyyy'],
  ['DATE(2024,3,5)', 'mm/dd/yy'],
  ['DATE(2024,3,5)+0.75', 'd mmm yyyy hh:mm'],
  ['DATE(2024,3,5)', '[$-407]d. mmmm'],
  ['9.5/24', '[$-409]h:mm AM/PM'],
  ['1/3', '0.00'],
  ['1/3', '# ?/?'],
  ['1/8', '0.0%'],
  ['7', '000'],
  ['1200', '#,##0'],
  ['-5', '0.00 "€";(0.00 "€")'],
  ['12345', '0.00E+00'],
  ['0.1+0.2'],
  ['1=1'],
  ['1/0'],
  ['"le"&"ft"'],
]

function convert(file, to) {
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile')).href}`
  execFileSync('soffice', [profile, '--headless', '--convert-to', to, '--outdir', 'saved', file], {
    cwd: folder,
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  })
}

test.each([1900, 1904])(
  'a sheet from LibreOffice, with dates from %i, reads as LibreOffice shows it',
  async (epoch) => {
    const rows = CELLS.map(([value, format]) => {
      const cell = { type: 'Formula', value, format }
      return [10, 20, 30, 40, cell, cell]
    })
    const header = ['x1', 'y1', 'x2', 'y2', 'condition', 'note']
    const blob = await writeExcelFile([header, ...rows]).toBlob()
    const parts = unzipSync(new Uint8Array(await blob.arrayBuffer()))
    parts['xl/workbook.xml'] = strToU8(
      strFromU8(parts['xl/workbook.xml']).replace(
        '<workbookPr/>',
        `<workbookPr date1904="${epoch === 1904}"/>`,
      ),
    )
    writeFileSync(join(folder, 'list.xlsx'), zipSync(parts))
    convert('list.xlsx', 'xlsx')
    // The ninth option saves the cells as they are shown.
    convert('saved/list.xlsx', 'csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,true')

    const [workbook, csv] = ['xlsx', 'csv'].map((kind) => join(folder, 'saved', `list.${kind}`))
    expect(strFromU8(unzipSync(readFileSync(workbook))['xl/workbook.xml'])).toContain(
      `date1904="${epoch === 1904}"`,
    )
    const { trials } = await loadTrialList(fileAt(workbook))
    expect(trials).toEqual((await loadTrialList(fileAt(csv))).trials)
    expect(trials.map(({ condition }) => condition)).toEqual(
      expect.arrayContaining(['9:30', '0.33', '05.03.2024', '12.5%']),
    )
  },
  120_000,
)
