// One row per participant, with a column for each level of a factor: the shape that JASP and SPSS want.
import { groupBy } from '../../domain/group'
import { addedColumns, type Column } from './columns'
import { isComplete, sessionLinesIn, trialsIn, type StoredSession } from './entries'
import { factorsIn, findColumn, isLevel, labelOf, levelInWords, levelsIn } from './factors'
import { measuresOf, MEASURE_NAMES, MEASURES, nameIn } from './measures'
import type { Pause } from './pause'
import {
  isAnalysed,
  naturalOrder,
  participantSummary,
  SUMMARY_COLUMNS,
  type Summary,
} from './summary'
import type { Trial } from './trial'

const MAX_LEVELS = 12

export interface ParticipantRow {
  readonly storedSessions: readonly StoredSession[]
  readonly trials: readonly Trial[]
  readonly kept: readonly Trial[]
  readonly summary: Summary
  readonly excludedReason: string | undefined
}

export function participantRows(
  storedSessions: readonly StoredSession[],
  reasons: ReadonlyMap<string, string>,
): ParticipantRow[] {
  return [...groupBy(storedSessions, ({ participant }) => participant)]
    .toSorted(([one], [other]) => naturalOrder(one, other))
    .map(([id, own]) => {
      const trials = trialsIn(own)
      return {
        storedSessions: own,
        trials,
        kept: trials.filter(isAnalysed),
        summary: participantSummary(id, trials),
        excludedReason: reasons.get(id),
      }
    })
}

/** A column that is the same on all of a session's trials. Sessions that differ give every value. */
function sessionWideColumn([name, about, cell]: Column<Trial>): Column<ParticipantRow> {
  return [
    name,
    about,
    ({ trials }) => {
      const values = [...new Set(trials.map(cell).filter(isLevel))]
      return values.length > 1 ? values.join('; ') : values[0]
    },
  ]
}

/** Each measure over some of a participant's trials. */
function measureColumns(
  ending: string,
  where: string,
  choose: (trial: Trial) => boolean,
  isCalibrated: boolean,
): Column<ParticipantRow>[] {
  const units = isCalibrated ? (['mm', 'deg'] as const) : []
  return [
    ...MEASURE_NAMES.map((measure): Column<ParticipantRow> => [
      measure + ending,
      MEASURES[measure] + where,
      ({ kept }) => measuresOf(kept.filter(choose))[measure],
    ]),
    ...units.map((unit): Column<ParticipantRow> => [
      nameIn('mean_error_px', unit) + ending,
      `The mean of error_${unit}.${where}`,
      ({ kept }) => measuresOf(kept.filter(choose), unit).mean_error_px,
    ]),
  ]
}

export async function participantColumns(
  people: readonly ParticipantRow[],
  pause: Pause,
): Promise<Column<ParticipantRow>[]> {
  const trials = people.flatMap((person) => person.trials)
  const kept = trials.filter(isAnalysed)
  const isCalibrated = kept.some(({ mmPerPx }) => mmPerPx !== null)
  const sessions = people.flatMap(({ storedSessions }) => sessionLinesIn(storedSessions))
  const answers = addedColumns(trials, sessions).filter(([name]) =>
    trials.some((one) => Object.hasOwn(one.answers, name)),
  )
  const perLevel = (await factorsIn(kept, pause)).flatMap((factor) => {
    const column = findColumn(kept, factor)
    const levels = levelsIn(kept, column)
    const isWithin = people.some((person) => levelsIn(person.kept, column).length > 1)
    if (!isWithin || levels.length > MAX_LEVELS) return []
    const names = levels.map((level) =>
      String(level)
        .replace(/^-/, 'minus')
        .replace(/[^\p{L}\p{N}]+/gu, '_'),
    )
    const areDistinct = new Set(names.map((name) => name.toLowerCase())).size === names.length
    return levels.flatMap((level, at) =>
      measureColumns(
        `_${factor}_${areDistinct ? names[at] : at + 1}`,
        ` Only where ${labelOf(factor).toLowerCase()} is ${levelInWords(factor, level)}.`,
        (trial) => column[2](trial) === level,
        isCalibrated,
      ),
    )
  })
  return [
    ['participant', 'The participant’s ID, as text.', ({ summary }) => summary.participant],
    ...[findColumn(trials, 'group'), ...answers].map(sessionWideColumn),
    ['n_sessions', 'How many sessions this ID had.', ({ storedSessions }) => storedSessions.length],
    [
      'complete',
      'Whether every planned trial has a valid answer.',
      ({ storedSessions }) => storedSessions.every(isComplete),
    ],
    ...SUMMARY_COLUMNS.filter(([name]) => /^n_(?!participants)/.test(name)).map(
      ([name, about, cell]): Column<ParticipantRow> => [
        name,
        about,
        ({ summary }) => cell(summary),
      ],
    ),
    ...measureColumns('', '', () => true, isCalibrated),
    ...perLevel,
    [
      'excluded_reason',
      'Why this participant is excluded, if they are.',
      (row) => row.excludedReason,
    ],
  ]
}
