import type { Assignment } from '../../core/assignment'
import { LANGUAGES } from '../../languages'
import { scenarioOf, type AssignmentFile } from './file'
import { judge } from './judge'
import { sentenceFor } from './sentences'

/** A teacher's own assignment. `services/own-assignment.ts` reads its file and runs its solution. */
export function assignmentFrom(file: AssignmentFile): Assignment {
  const { title, task, language, checks, starter, solution } = file
  const mainFile = (starter ?? solution)?.main ?? ''
  const names = checks.flatMap((check) => (check.kind === 'defines' ? [check.name] : []))
  return {
    id: 'custom',
    title,
    task,
    languages: language ? [language] : LANGUAGES.map(({ id }) => id),
    checks: Object.fromEntries(
      checks.map((one) => [one.id, sentenceFor(one, scenarioOf(file, one))]),
    ),
    points: Object.fromEntries(checks.map(({ id, points }) => [id, points])),
    manual: checks.filter(({ kind }) => kind === 'manual').map(({ id }) => id),
    scenario: scenarioOf(file),
    mainFile,
    countSigns: (_fileName, code) => (names.some((name) => code.includes(name)) ? 1 : 0),
    fitsAnyProgram: true,
    check: (program) => judge(file, program),
  }
}
