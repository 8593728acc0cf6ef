import { Percent } from 'lucide-react'
import { lazy } from 'react'
import type { Addon } from '../../../stage/addon'

export default {
  id: 'odds',
  button: { label: 'Odds', Icon: Percent, order: 15 },
  appliesTo: ({ id }) => id === 'race',
  dock: { height: 68, Dock: lazy(() => import('./OddsBar')) },
} satisfies Addon
