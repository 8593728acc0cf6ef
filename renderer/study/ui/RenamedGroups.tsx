import { useMemo, useState, type ReactNode } from 'react'
import type { GroupChange } from '../core/groups'
import type { Study } from '../core/study'
import { counted } from '../../domain/words'
import { call } from '../../host/requests'
import { attempt } from '../../ui/toasts'
import { useAsyncValue } from '../../ui/useAsyncValue'

interface RenamedGroupsProps {
  study: string
  /** The study in Set up, which may be another one. */
  setUp: Study
  /** The stored data is read again when this changes. */
  revision?: unknown
  /** Also lists the groups that were joined, to take that back. */
  listsJoined?: boolean
  onChange: () => void
}

/** Offers to join a group's old name with its new one. */
export function RenamedGroups({
  study,
  setUp,
  revision,
  listsJoined,
  onChange,
}: RenamedGroupsProps): ReactNode {
  const [changes, setChanges] = useState(0)
  const key = useMemo(() => [study, setUp, revision, changes], [study, setUp, revision, changes])
  const renamed = useAsyncValue(() => call('study:getRenamedGroups', { study, setUp }), key)

  function apply({ groups, to }: GroupChange): void {
    attempt(async () => {
      await call('study:countGroupsAs', { groups: [...groups], to })
      setChanges((count) => count + 1)
      onChange()
    })
  }

  return (
    <>
      {renamed?.offers.map((offer) => (
        <div key={`${offer.from}\n${offer.to}`} className="notice row wrap" data-single-click>
          <p>
            Group “{offer.from}” has {counted(offer.people, 'participant')}, and the study has no
            group of that name. Was it renamed to “{offer.to}”?
          </p>
          <button onClick={() => apply(offer)}>
            Count “{offer.from}” as “{offer.to}”
          </button>
        </div>
      ))}
      {listsJoined &&
        renamed?.joined.map((undo) => (
          <div key={`${undo.from}\n${undo.to}`} className="row wrap" data-single-click>
            <span className="hint">
              Group “{undo.to}” counts as “{undo.from}”.
            </span>
            <button
              aria-label={`Separate “${undo.to}” from “${undo.from}”`}
              onClick={() => apply(undo)}
            >
              Separate
            </button>
          </div>
        ))}
    </>
  )
}
