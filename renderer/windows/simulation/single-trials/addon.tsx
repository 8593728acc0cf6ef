import { Table2 } from 'lucide-react'
import { lazy } from 'react'
import type { Addon } from '../../../stage/addon'
import { Recorder } from './Recorder'

export default {
  id: 'results',
  button: { label: 'Results', Icon: Table2, order: 30 },
  appliesTo: ({ id }) => id === 'midpoint',
  Resident: Recorder,
  Panel: lazy(() => import('./SingleTrials')),
} satisfies Addon
