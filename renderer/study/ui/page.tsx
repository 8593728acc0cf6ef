import type { ComponentType } from 'react'
import * as z from 'zod'
import { call } from '../../host/requests'

export async function loadStudyPage(): Promise<{ default: ComponentType }> {
  // The content security policy forbids generated code. This must run before any schema is made.
  z.config({ jitless: true })
  const [{ StudyWindow }, kept] = await Promise.all([
    import('./StudyWindow'),
    call('study:getSettings'),
    // A page that crashed in a session comes back in full screen.
    call('study:leaveSession'),
  ])
  return { default: () => <StudyWindow kept={kept} /> }
}
