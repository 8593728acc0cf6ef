import { useMemo, useState } from 'react'
import type { Study } from '../core/study'
import { call } from '../../host/requests'
import type { Enrolment } from '../services/enrolment'
import { useAsyncValue } from '../../ui/useAsyncValue'

/** What the stored data says about the next session, and a function that reads it again. */
export function useEnrolment(study: Study): [Enrolment | undefined, () => void] {
  const [reads, setReads] = useState(0)
  const key = useMemo(() => [study, reads], [study, reads])
  return [useAsyncValue(() => call('study:getEnrolment', study), key), () => setReads(reads + 1)]
}
