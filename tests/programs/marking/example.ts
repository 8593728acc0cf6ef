import { parseDownloadNames } from '../../../renderer/programs/core/course-sites'
import { marksOf, scoreOf } from '../../../renderer/programs/core/marking/marks'

export const RUBRIC = [
  { id: 'runs', label: 'It runs.', points: 1, isManual: false },
  { id: 'moves', label: 'A circle moves.', points: 2, isManual: false },
  { id: 'style', label: 'Clear names', points: 2, isManual: true },
]
export const EMPTY = { assignment: 'ball.json', title: 'Ball', students: {}, groupComments: {} }

/** A student with these verdicts for `runs` and `moves`. */
export function student(
  key,
  runs = 'pass',
  moves = 'pass',
  message = 'The circle stayed at x < 5.',
) {
  const verdictOf = (check, verdict) => ({
    check,
    verdict,
    ...(verdict === 'pass' ? { message: '' } : { message, location: { file: 'ball.py', line: 7 } }),
  })
  return {
    key,
    fingerprint: 'first',
    verdicts: [verdictOf('runs', runs), verdictOf('moves', moves), verdictOf('style', 'skipped')],
  }
}

/** One that came in a course site's download under this name. Without `style`, they still wait. */
export function marked(download, { moves = 'pass', style, comments = '' }) {
  const { account, student: name = download } = parseDownloadNames([download]).get(download) ?? {}
  const one = student(name, 'pass', moves)
  const points = style === undefined ? {} : { style: { points: style, outOf: 2 } }
  const score = scoreOf(RUBRIC, { ...marksOf(EMPTY, one), points }, one)
  return {
    student: name,
    file: download,
    main: 'ball.py',
    verdicts: one.verdicts,
    account,
    score,
    comments,
  }
}
