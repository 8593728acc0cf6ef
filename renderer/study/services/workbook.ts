import type { Cell as SheetCell } from 'write-excel-file/universal'
import type { Cell } from '../../domain/csv'
import { InputError } from '../../domain/errors'
import { trialColumns, type Column } from '../core/columns'
import { sessionLinesIn, trialsIn } from '../core/entries'
import { mapWithPauses } from '../core/pause'
import { participantRows, participantColumns } from '../core/participant-table'
import { SUMMARY_COLUMNS, summaryRows } from '../core/summary'
import { toSixDecimals } from '../core/csv-table'
import { exclusionsInWords } from '../core/warnings'
import { counted } from '../../domain/words'
import type { Worksheet } from '../../services/host'
import { yieldIfBusy } from '../../services/next-task'
import type { StoredStudy } from './stored-study'

/** The library holds all of a workbook in memory, as text. */
const MAX_TRIALS = 30_000

interface ExplainedSheet extends Worksheet {
  /** Its rows in the codebook. */
  readonly meanings: string[][]
}

export function checkFitsWorkbook(trials: number): void {
  if (trials > MAX_TRIALS)
    throw new InputError(
      `A workbook holds at most ${counted(MAX_TRIALS, 'trial')}, and this study has ${trials.toLocaleString('en')}. Export a CSV.`,
    )
}

/** Text is stored as text, so it needs no guard: 007 stays, and =1+1 is not run. */
function typed(cell: Cell, round: (value: number) => number): SheetCell {
  return typeof cell === 'number' ? round(cell) : cell === '' ? null : cell
}

const heading = (value: string): SheetCell => ({ value, fontWeight: 'bold' })

async function sheetOf<Item>(
  sheet: string,
  columns: readonly Column<Item>[],
  items: readonly Item[],
  round = toSixDecimals,
): Promise<ExplainedSheet> {
  const rows = await mapWithPauses(
    items,
    (item) => columns.map(([, , cell]) => typed(cell(item), round)),
    yieldIfBusy,
  )
  return {
    sheet,
    data: [columns.map(([name]) => heading(name)), ...rows],
    columns: columns.map(([name]) => ({ width: Math.max(12, name.length + 2) })),
    stickyRowsCount: 1,
    meanings: columns.map(([name, about]) => [sheet, name, about]),
  }
}

export async function sheetsOf({ storedSessions, exclusions }: StoredStudy): Promise<Worksheet[]> {
  // The tests' library is large, and the window should not wait for it to open.
  const { ANOVA_SHEET_COLUMNS, anovaSheetRows } = await import('../core/anova-table')
  const trials = trialsIn(storedSessions)
  const people = participantRows(storedSessions, exclusions.people)
  const sheets = [
    await sheetOf('Trials', trialColumns(trials, sessionLinesIn(storedSessions)), trials),
    await sheetOf('Participants', await participantColumns(people, yieldIfBusy), people),
    await sheetOf('Summary', SUMMARY_COLUMNS, await summaryRows(trials, yieldIfBusy)),
    // Six decimals would turn a small p into 0.
    await sheetOf('ANOVA', ANOVA_SHEET_COLUMNS, await anovaSheetRows(trials, yieldIfBusy), Number),
  ]
  const codebook = {
    sheet: 'Codebook',
    data: [
      ['sheet', 'column', 'meaning'].map(heading),
      ...sheets.flatMap(({ meanings }) => meanings),
      [null, null, `Excluded: ${exclusionsInWords(exclusions) || 'nothing'}.`],
    ],
    columns: [14, 40, 110].map((width) => ({ width })),
    stickyRowsCount: 1,
  }
  return [...sheets, codebook]
}
