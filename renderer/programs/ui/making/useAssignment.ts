import { useEffect, useState } from 'react'
import { call } from '../../../host/requests'
import type { ReplyOf } from '../../../services'
import { attempt } from '../../../ui/toasts'
import { useNotice } from '../../../ui/useCommands'
import { keptChecks, type AssignmentDraft } from '../../assignments/custom/draft'

/** A teacher ticks several boxes in a row, and each trial runs the solution. */
const TRIAL_DELAY_MS = 600

export type ShownAssignment = ReplyOf<'assignment:get'>
export type UnmetChecks = ReplyOf<'assignment:tryChecks'>

export interface DraftProps {
  draft: AssignmentDraft
  edit: (draft: AssignmentDraft) => void
}

/** The window's assignment. Each edit goes to the host at once. */
export function useAssignment(
  first: ShownAssignment,
): ShownAssignment & DraftProps & { refresh: () => Promise<void> } {
  const [shown, setShown] = useState(first)
  const refresh = (): Promise<void> => call('assignment:get').then(setShown)
  useNotice('assignmentChanged', () => attempt(refresh))

  function edit(draft: AssignmentDraft): void {
    setShown({ ...shown, draft })
    attempt(() => call('assignment:edit', { draft, revision: shown.revision }))
  }

  return { ...shown, edit, refresh }
}

/** The kept checks that the solution does not pass, or nothing while they are being tried. */
export function useUnmetChecks(draft: AssignmentDraft): UnmetChecks | undefined {
  const key = JSON.stringify([draft.scenarios, keptChecks(draft).map(({ id }) => id)])
  const [tried, setTried] = useState<{ key: string; unmet: UnmetChecks }>()
  useEffect(() => {
    let isWanted = true
    async function tryChecks(): Promise<void> {
      const unmet = await call('assignment:tryChecks')
      if (isWanted) setTried({ key, unmet })
    }
    const timer = setTimeout(() => attempt(tryChecks), TRIAL_DELAY_MS)
    return () => {
      isWanted = false
      clearTimeout(timer)
    }
  }, [key])
  return tried?.key === key ? tried.unmet : undefined
}
