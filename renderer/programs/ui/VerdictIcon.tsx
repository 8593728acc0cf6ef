import { Check, Minus, X } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Verdict } from '../core/verdicts'
import './verdicts.css'

const ICONS = { pass: Check, fail: X, skipped: Minus }

export function VerdictIcon({ verdict }: Pick<Verdict, 'verdict'>): ReactNode {
  const Icon = ICONS[verdict]
  return <Icon className={`verdict ${verdict}`} role="img" aria-label={verdict} strokeWidth={3} />
}
