import { Option, type Command } from 'commander'
import { csvLines } from '../../../renderer/domain/csv'
import { valueFromText } from '../../../renderer/domain/engine/params'
import { seededRandom } from '../../../renderer/domain/engine/random'
import { InputError } from '../../../renderer/domain/errors'
import { idsInWords, poolingWarnings } from '../../../renderer/study/core/warnings'
import { trialColumns } from '../../../renderer/study/core/columns'
import { activeDecisions } from '../../../renderer/study/core/decisions'
import {
  applyDecisions,
  storedSessionsOf,
  trialsIn,
  applyExclusions,
  exclusionsOf,
  mergeData,
  type StoredSession,
} from '../../../renderer/study/core/entries'
import { RULE_FIELDS } from '../../../renderer/study/core/exclusion'
import { withGroupNames } from '../../../renderer/study/core/groups'
import { listWarnings, listColumns } from '../../../renderer/study/core/list-table'
import { MEASURE_NAMES, UNITS, type Unit } from '../../../renderer/study/core/measures'
import { trialsOf } from '../../../renderer/study/core/plan'
import { splitIntoCells, type DesignSplit } from '../../../renderer/study/core/split'
import { csvTable } from '../../../renderer/study/core/csv-table'
import { SINGLE_TRIALS, titleOf } from '../../../renderer/study/core/trial'
import type { TrialList } from '../../../renderer/study/core/trial-list'
import { counted, quoted, matchName } from '../../../renderer/domain/words'
import { DATA_EXTENSION } from '../../../renderer/study/services/data-files'
import { readHandedIn } from '../../../renderer/study/services/handed-in'
import { loadStudy, loadTrialList } from '../../../renderer/study/services/study-files'
import { fileAt } from '../../disk'
import { filesAt } from '../files'
import { printError, printNote, print } from '../output'

interface DataOptions {
  study?: string
  shortestMs?: number
  largestPx?: number
  completeOnly?: boolean
}

async function listIn(file: string): Promise<TrialList> {
  if (!file.toLowerCase().endsWith('.json')) return loadTrialList(fileAt(file))
  const study = await loadStudy(fileAt(file))
  return { trials: trialsOf(study, seededRandom(study.seed ?? 1)), notes: [] }
}

async function check(file: string): Promise<void> {
  const { trials, notes } = await listIn(file)
  for (const note of [...notes, ...listWarnings(trials)]) printNote(note)
  for await (const text of csvTable(listColumns(trials), trials)) await print(text)
}

const studiesIn = (storedSessions: readonly StoredSession[]): string[] => [
  ...new Set(storedSessions.map(({ study }) => study)),
]

function ofStudy(storedSessions: StoredSession[], wanted: string | undefined): StoredSession[] {
  if (wanted === undefined) return storedSessions
  const titles = studiesIn(storedSessions).map(titleOf)
  const title = titles.includes(wanted) ? wanted : matchName(titles, wanted)
  if (!title)
    throw new InputError(`There is no study ${quoted(wanted)}. Choose from: ${idsInWords(titles)}.`)
  return storedSessions.filter(({ study }) => titleOf(study) === title)
}

/** Under each study's stored exclusions, as far as the options do not change its rule. */
async function storedSessionsAt(
  paths: string[],
  { study, ...given }: DataOptions,
): Promise<StoredSession[]> {
  const files = (await filesAt(paths, [DATA_EXTENSION])).map((path) => fileAt(path))
  const data = applyDecisions(await mergeData(await readHandedIn(files)))
  for (const problem of data.problems) printError(problem)
  // A crash can leave a half-written line. That gets a note, and is not an error.
  for (const note of data.notes) printNote(note)
  if (data.entries.length === 0) throw new InputError('There are no trials there.')
  const decisions = activeDecisions(data.decisions)
  const found = ofStudy(await storedSessionsOf(data.entries), study)
  const byStudy = new Map(
    studiesIn(found).map((name) => {
      const stored = exclusionsOf(name, found, decisions)
      for (const [id, reason] of stored.people) printNote(`Excluded: “${id}” (${reason}).`)
      return [name, { ...stored, rule: { ...stored.rule, ...given } }]
    }),
  )
  return found.map((one) => {
    const [named, exclusions] = [withGroupNames(one, decisions.groups), byStudy.get(one.study)]
    return exclusions ? applyExclusions(named, exclusions) : named
  })
}

async function exportTrials(paths: string[], options: DataOptions): Promise<void> {
  const trials = trialsIn(await storedSessionsAt(paths, options))
  for await (const text of csvTable(trialColumns(trials), trials)) await print(text)
}

type TestOptions = DataOptions & { by: string; unit: Unit }

/** The one study there, split by these columns, with notes on what was left out. */
async function splitAt(
  paths: string[],
  columns: string[],
  { unit, ...options }: Omit<TestOptions, 'by'>,
): Promise<DesignSplit> {
  const all = await storedSessionsAt(paths, options)
  const named = studiesIn(all).filter((name) => name !== SINGLE_TRIALS)
  if (named.length > 1)
    throw new InputError(
      `There are ${named.length} studies here: ${idsInWords(named)}. Choose one with --study.`,
    )
  const storedSessions = all.filter(({ study }) => study === (named[0] ?? SINGLE_TRIALS))
  const trials = trialsIn(storedSessions)
  const split = await splitIntoCells(trials, columns, unit)
  const excluded = trials.filter((trial) => trial.excluded).length
  if (excluded > 0) printNote(`Left out: ${counted(excluded, 'trial')} by the exclusions.`)
  for (const note of [...split.notes, ...(await poolingWarnings(storedSessions))]) printNote(note)
  return split
}

async function compare(paths: string[], { by, ...options }: TestOptions): Promise<void> {
  const { CONTRAST_HEADER, contrastRows } = await import('../../../renderer/study/core/compare')
  const split = await splitAt(paths, [by], options)
  if (split.cells.length < 2)
    throw new InputError(
      `${split.factors[0]?.column} has ${counted(split.cells.length, 'level')} in the trials that count, and a comparison takes two.`,
    )
  const { rows, leftOut } = contrastRows(split)
  if (leftOut.length > 0)
    printNote(
      `Left out of a test, with one level if it is paired and else with both: ${idsInWords(leftOut)}.`,
    )
  if (split.cells.length > 2)
    printNote('Every two levels are compared, and p is not corrected for that.')
  await print(csvLines([CONTRAST_HEADER, ...rows]))
}

async function anova(paths: string[], { by, ...options }: TestOptions): Promise<void> {
  const columns = by.split(',').filter((name) => name.trim() !== '')
  if (columns.length < 1 || columns.length > 2)
    throw new InputError('--by takes one column or two, such as planned_ms,group.')
  const { ANOVA_COLUMNS, anovaRows } = await import('../../../renderer/study/core/anova-table')
  const rows = await anovaRows(await splitAt(paths, columns, options))
  for (const note of new Set(rows.flatMap(({ notes }) => notes))) {
    const about = new Set(
      rows.filter(({ notes }) => notes.includes(note)).map((row) => row.measure),
    )
    printNote(about.size === MEASURE_NAMES.length ? note : `${[...about].join(', ')}: ${note}`)
  }
  await print(
    csvLines([
      ANOVA_COLUMNS.map(([name]) => name),
      ...rows.map((row) => ANOVA_COLUMNS.map(([, , cell]) => cell(row))),
    ]),
  )
}

const unitOption = (): Option =>
  new Option('--unit <UNIT>', 'of the errors').choices(UNITS).default('px')

function dataCommand(study: Command, name: string): Command {
  const limit = (
    flag: string,
    shape: string,
    key: keyof typeof RULE_FIELDS,
    help: string,
  ): Option =>
    new Option(`${flag} <${shape}>`, help).argParser(
      (text) => valueFromText(flag, RULE_FIELDS[key], text) ?? undefined,
    )
  return study
    .command(name)
    .argument(
      '<FOLDER...>',
      `folders, which are searched all the way down, ${DATA_EXTENSION} files, or zips of them`,
    )
    .option('--study <NAME>', 'only this study')
    .addOption(limit('--shortest-ms', 'MS', 'shortestMs', 'exclude quicker answers'))
    .addOption(limit('--largest-px', 'PX', 'largestPx', 'exclude larger errors'))
    .option('--complete-only', 'exclude sessions that lack a trial')
}

export default function addStudy(program: Command): void {
  const study = program
    .command('study')
    .description('check a trial list, or export or analyse the midpoint study’s data')
  study
    .command('check')
    .description('print a trial list as it was understood, as a clean CSV')
    .argument(
      '<FILE>',
      'a CSV or .xlsx with x1,y1,x2,y2 and any other columns, or a study’s .json file',
    )
    .action(check)
  dataCommand(study, 'export')
    .description('print every trial found there as a CSV, each once')
    .action(exportTrials)
  dataCommand(study, 'compare')
    .description('print a t test of each measure between the levels of a column')
    .requiredOption('--by <COLUMN>', 'a factor, group or answer, such as planned_ms')
    .addOption(unitOption())
    .action(compare)
  dataCommand(study, 'anova')
    .description('print an ANOVA of each measure by one or two columns')
    .requiredOption('--by <A[,B]>', 'one or two factors, such as planned_ms,separation_px')
    .addOption(unitOption())
    .action(anova)
}
