import type { ReactNode } from 'react'
import * as z from 'zod'
import { call } from '../../../host/requests'

export async function loadAssignmentPage(): Promise<{ default: () => ReactNode }> {
  // The content security policy forbids generated code. This must run before any schema is made.
  z.config({ jitless: true })
  const [first, { AssignmentWindow }] = await Promise.all([
    call('assignment:get'),
    import('./AssignmentWindow'),
  ])
  return { default: () => <AssignmentWindow first={first} /> }
}
