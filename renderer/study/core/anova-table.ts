// The table that `study anova` prints and the workbook holds.
import type { Cell } from '../../domain/csv'
import { anovaOf } from './anova'
import type { Column } from './columns'
import { toTenDigits } from './csv-table'
import type { FTest } from './f-test'
import { factorsIn } from './factors'
import { MEASURE_NAMES, nameIn } from './measures'
import { mapWithPauses, noPause, type Pause } from './pause'
import { splitIntoCells, type DesignSplit } from './split'
import { isAnalysed } from './summary'
import type { Trial } from './trial'

/** The number of pairs grows with the square of the number of factors. */
const MAX_PAIRED_FACTORS = 8

export interface AnovaRow {
  readonly by: string
  readonly measure: string
  readonly effect: string
  readonly test: FTest | undefined
  /** Who was left out, and why there is no test. */
  readonly notes: readonly string[]
}

function figure(name: keyof FTest): (row: AnovaRow) => Cell {
  return ({ test }) => toTenDigits(test?.[name])
}

// prettier-ignore
export const ANOVA_COLUMNS: readonly Column<AnovaRow>[] = [
  ['measure', 'Calculated for each participant in each cell.', (row) => row.measure],
  ['effect', 'A factor’s column, or A:B for the interaction.', (row) => row.effect],
  ['df1', 'The effect’s degrees of freedom, uncorrected.', figure('df1')],
  ['df2', 'The error’s degrees of freedom, uncorrected.', figure('df2')],
  ['f', 'F, from Type III sums of squares.', figure('f')],
  ['p', 'The uncorrected p value.', figure('p')],
  ['epsilon', 'The Greenhouse-Geisser epsilon of a within effect with more than one degree of freedom.', figure('epsilon')],
  ['p_corrected', 'p with both degrees of freedom multiplied by epsilon. Without an epsilon, it equals p.', figure('pCorrected')],
  ['partial_eta2', 'Partial eta squared.', figure('partialEta2')],
]

// prettier-ignore
export const ANOVA_SHEET_COLUMNS: readonly Column<AnovaRow>[] = [
  ['by', `The factors of this ANOVA: each one alone, then every pair of the first ${MAX_PAIRED_FACTORS}.`, (row) => row.by],
  ...ANOVA_COLUMNS,
  ['note', 'Who was left out, and why there is no test.', (row) => row.notes.join(' ')],
]

export async function anovaRows(split: DesignSplit, pause: Pause = noPause): Promise<AnovaRow[]> {
  const by = split.factors.map(({ column }) => column).join(',')
  const rows = await mapWithPauses(
    MEASURE_NAMES,
    (measure) => {
      const { effects, notes, problem } = anovaOf(split, measure)
      return effects.map(({ columns, test }) => ({
        by,
        measure: nameIn(measure, split.unit),
        effect: columns.join(':'),
        test,
        notes: problem && !test ? [...notes, problem] : notes,
      }))
    },
    pause,
  )
  return rows.flat()
}

export async function anovaSheetRows(trials: readonly Trial[], pause: Pause): Promise<AnovaRow[]> {
  const factors = await factorsIn(trials.filter(isAnalysed), pause)
  const pairs = factors.flatMap((first, at) =>
    factors.slice(at + 1, MAX_PAIRED_FACTORS).map((second) => [first, second]),
  )
  const rows: AnovaRow[] = []
  for (const by of [...factors.map((one) => [one]), ...pairs])
    rows.push(...(await anovaRows(await splitIntoCells(trials, by, 'px', pause), pause)))
  return rows
}
