import { useRef, useState } from 'react'
import { History, type HistoryDirection } from '../../../domain/engine/history'
import type { Study } from '../../core/study'
import { checkStudy } from '../../core/study-file'
import { call } from '../../../host/requests'
import { attempt } from '../../../ui/toasts'

const MAX_REPLACED = 10

interface StoredSetUp {
  readonly study: Study
  readonly replaced: Study[]
}

export interface StudyEditor {
  readonly study: Study
  /** Goes up when many settings change at once, so that what was half typed over them is cleared. */
  readonly replacements: number
  /** One step to undo. It throws, to refuse settings. */
  change(this: void, name: string, settings: Partial<Study>): void
  /** The same for a whole study. The one before is kept on the disk too. */
  replace(this: void, name: string, study: Study): void
  /** The name of the step that would be undone or redone, if there is one. */
  stepTo(this: void, way: HistoryDirection): string | undefined
  go(this: void, way: HistoryDirection): void
}

const isSame = (one: Study, other: Study): boolean => JSON.stringify(one) === JSON.stringify(other)

function historyOf({ study, replaced }: StoredSetUp): History<Study> {
  const history = new History<Study>()
  for (const state of replaced)
    if (!isSame(state, study)) history.record({ name: `Replacing “${state.name}”`, state })
  return history
}

/** The studies to keep on the disk when the present one is replaced. */
function withPresent({ study, replaced }: StoredSetUp): Study[] {
  return [...replaced.filter((one) => !isSame(one, study)), study].slice(-MAX_REPLACED)
}

/** The study that is set up, with its undo history. Every change is kept on the machine at once. */
export function useStudy(kept: StoredSetUp): StudyEditor {
  const [study, setStudy] = useState(kept.study)
  const [replacements, setReplacements] = useState(0)
  const [history] = useState(() => historyOf(kept))
  /** A change may come after a dialog, or before the next render. */
  const latest = useRef(kept)

  function keep(next: Study, replaced = latest.current.replaced): void {
    latest.current = { study: next, replaced }
    setStudy(next)
    attempt(() => call('study:keepStudy', latest.current))
  }

  function step(name: string, next: Study, replaced?: Study[]): void {
    if (isSame(next, latest.current.study)) return
    history.record({ name, state: latest.current.study })
    keep(next, replaced)
  }

  return {
    study,
    replacements,
    change: (name, settings) => step(name, checkStudy({ ...latest.current.study, ...settings })),
    replace(name, next) {
      step(name, checkStudy(next), withPresent(latest.current))
      setReplacements((count) => count + 1)
    },
    stepTo: (way) => history.next(way)?.name,
    go(way) {
      // The redo history is lost when the window closes, so the newest study is stored before Undo.
      const replaced = history.next('redo') ? undefined : withPresent(latest.current)
      const next = history.go(way, latest.current.study)
      if (next) keep(next, replaced)
      setReplacements((count) => count + 1)
    },
  }
}
