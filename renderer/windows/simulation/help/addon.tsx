import { CircleHelp } from 'lucide-react'
import { lazy } from 'react'
import type { Addon } from '../../../stage/addon'

export default {
  id: 'help',
  button: { label: 'Help', Icon: CircleHelp },
  Panel: lazy(() => import('./HelpPanel')),
} satisfies Addon
