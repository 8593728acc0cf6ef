import { useState, type ReactNode } from 'react'
import * as z from 'zod'
import { call } from '../../host/requests'
import type { ClassData } from './class/useClass'

export async function loadClassPage(): Promise<{ default: () => ReactNode }> {
  // The content security policy forbids generated code. This must run before any schema is made.
  z.config({ jitless: true })
  const [first, { ClassWindow }] = await Promise.all([
    call('class:getTable'),
    import('./class/ClassWindow'),
  ])
  function ClassPage(): ReactNode {
    const [{ table, turn }, setShown] = useState<{ table: ClassData; turn: number }>({
      table: first,
      turn: 0,
    })
    async function reload(): Promise<void> {
      const latest = await call('class:getTable')
      setShown((shown) => ({ table: latest, turn: shown.turn + 1 }))
    }
    return <ClassWindow key={turn} table={table} onChosen={reload} />
  }
  return { default: ClassPage }
}
