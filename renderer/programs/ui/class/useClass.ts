import { useEffect, useMemo, useState } from 'react'
import { call } from '../../../host/requests'
import type { ReplyOf } from '../../../services'
import { attempt } from '../../../ui/toasts'
import { useNotice } from '../../../ui/useCommands'
import { applyChange, type MarkChange } from '../../core/marking/changes'
import { groupOf } from '../../core/marking/groups'
import { marksOf, scoreOf, type MarkBook, type StudentScore } from '../../core/marking/marks'

export type ClassData = ReplyOf<'class:getTable'>

export type ScoredRow = ClassData['rows'][number] & {
  readonly score: StudentScore
  readonly group: string | undefined
}

/** Where the focus goes when a student is chosen: to the first thing to decide, or to a named field. */
export type FocusRequest =
  { readonly on: 'first' } | { readonly on: 'field'; readonly field: string }

interface ClassState {
  readonly rows: readonly ScoredRow[]
  readonly book: MarkBook
  /** Why some marks are not on the disk. */
  readonly problem: string | undefined
  readonly isChecking: boolean
  readonly checkTheRest: () => void
  readonly mark: (change: MarkChange) => void
}

/** Follows the checks as they finish, and sends each edit to be saved as soon as it is made. */
export function useClass(table: ClassData): ClassState {
  const { rubric } = table
  const [students, setStudents] = useState(table.rows)
  const [book, setBook] = useState(table.book)
  const [problem, setProblem] = useState(table.problem)
  const [isChecking, setChecking] = useState(table.assignment.source !== '')
  useNotice('submissionChecked', ({ key, verdicts }) =>
    setStudents((all) => all.map((one) => (one.key === key ? { ...one, verdicts } : one))),
  )
  useNotice('savingMarks', (saving) => setProblem(saving.problem))
  useNotice('marksChanged', setBook)
  useEffect(() => {
    if (isChecking) attempt(() => call('class:check').finally(() => setChecking(false)))
  }, [isChecking])

  const rows = useMemo(
    () =>
      students.map((one) => ({
        ...one,
        score: scoreOf(rubric, marksOf(book, one), one),
        group: groupOf(rubric, one),
      })),
    [students, book, rubric],
  )
  function mark(change: MarkChange): void {
    setBook((latest) => applyChange(latest, change, rubric, students))
    attempt(() => call('class:mark', change))
  }
  return { rows, book, problem, isChecking, checkTheRest: () => setChecking(true), mark }
}

export function openProgram({ key, main }: Pick<ScoredRow, 'key' | 'main'>, check?: string): void {
  if (main) attempt(() => call('class:open', { key, check }))
}
