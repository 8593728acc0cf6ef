// `tickworld check`, inside the app.
import { resolve } from 'node:path'
import { app } from 'electron'
import { InputError, messageOf } from '../../renderer/domain/errors'
import {
  gradescopeJson,
  VERDICTS_HEADER,
  verdictsCsv,
  type CheckedFile,
} from '../../renderer/programs/core/verdict-files'
import { startingWith, type Assignment } from '../../renderer/programs/core/assignment'
import { skipAll, type Verdict } from '../../renderer/programs/core/verdicts'
import {
  isZipEncoding,
  UNKNOWN_ENCODING,
  ZIP_ENCODINGS,
} from '../../renderer/programs/core/zip-encodings'
import { writeUserFile } from '../../renderer/services/files'
import { Checker } from '../../renderer/programs/services/Checker'
import { withoutModules } from '../../renderer/programs/services/find-submissions'
import {
  describeUnmet,
  loadAssignmentFile,
  prepareAssignment,
} from '../../renderer/programs/services/own-assignment'
import type { FindOptions, Submission } from '../../renderer/programs/services/program-host'
import type { CheckOptions } from '../cli/commands/check'
import { expandPattern } from '../cli/files'
import { printError, print, printNote } from '../cli/output'
import { fileAt } from '../disk'
import { restrictPages } from '../security'
import { programHost } from './host'

const ENCODING_LIST = Object.entries(ZIP_ENCODINGS)
  .map(([label, languages]) => `${label} (${languages})`)
  .join(', ')

/** A path with no submission is reported, and the others are still checked. */
async function submissionsIn(
  given: readonly string[],
  options: FindOptions,
  problems: string[],
): Promise<readonly Submission[]> {
  const found: Submission[] = []
  const note = (error: unknown): [] => (problems.push(messageOf(error)), [])
  for (const pattern of given)
    for (const path of await expandPattern(pattern).catch(note))
      found.push(...(await programHost.findSubmissionsAt(path, options).catch(note)))
  return withoutModules(found, options.assignment)
}

/** A check that the file's own solution does not pass is pointed out, and is still used. */
async function assignmentAt(path: string): Promise<Assignment> {
  const file = await loadAssignmentFile({ ...fileAt(path), name: path })
  const { assignment, unmet } = await prepareAssignment(programHost, file)
  unmet.map(describeUnmet).forEach(printNote)
  return assignment
}

export async function checkPrograms(
  named: Assignment | string,
  paths: string[],
  { gradescope, zipEncoding, start }: CheckOptions,
): Promise<void> {
  function writeResults(path: string, checked: CheckedFile, verdicts: Verdict[]): Promise<void> {
    const file = { ...fileAt(path, { makesFolders: true }), name: path }
    return writeUserFile(file, gradescopeJson(assignment, checked, verdicts))
  }

  if (gradescope !== undefined && !/\.json$/i.test(gradescope))
    throw new InputError(`--gradescope names the .json file to write, and not ${gradescope}.`)
  if (zipEncoding !== undefined && !isZipEncoding(zipEncoding))
    throw new InputError(`--zip-encoding takes one of ${ENCODING_LIST}, and not ${zipEncoding}.`)
  if (typeof named === 'string' && gradescope && resolve(named) === resolve(gradescope))
    throw new InputError(`${named} is the assignment. Give --gradescope another name.`)
  await app.whenReady()
  restrictPages()
  const assignment = startingWith(
    typeof named === 'string' ? await assignmentAt(named) : named,
    start,
  )
  const problems: string[] = []
  // Gradescope gives one student's files, so a second program there is not a second student's.
  const sought = gradescope ? { ...assignment, fitsAnyProgram: false } : assignment
  const submissions = await submissionsIn(paths, { assignment: sought, zipEncoding }, problems)
  problems.forEach(printError)
  if (submissions.some(({ hasUnknownEncoding }) => hasUnknownEncoding))
    printNote(`${UNKNOWN_ENCODING} Name it with --zip-encoding: ${ENCODING_LIST}.`)
  const isTooMany = gradescope !== undefined && submissions.length > 1
  // Without results, Gradescope would tell the student only that its autograder broke.
  if (gradescope && submissions.length !== 1) {
    const reason = isTooMany
      ? `These are ${submissions.length} programs. Submit only one.`
      : problems.join(' ')
    await writeResults(gradescope, { file: '', main: '' }, skipAll(assignment.checks, reason))
  }
  if (isTooMany)
    throw new InputError(`--gradescope takes one submission, and here are ${submissions.length}.`)
  if (submissions.length === 0) return

  await print(VERDICTS_HEADER)
  /** Rows that wait for those before them. */
  const ready = new Map<number, string>()
  let next = 0
  await new Checker(programHost, assignment).check(submissions, async (submission, verdicts) => {
    if (gradescope) await writeResults(gradescope, submission, verdicts)
    ready.set(submissions.indexOf(submission), verdictsCsv(submission, verdicts))
    let due = ''
    for (; ready.has(next); ready.delete(next++)) due += ready.get(next)
    await print(due)
  })
}
