import type { ReactNode } from 'react'
import { seedField } from '../domain/engine/fields'
import { useDraft } from '../ui/useDraft'

interface SeedBoxProps {
  seed: number
  onChange: (seed: number) => void
}

export function SeedBox({ seed, onChange }: SeedBoxProps): ReactNode {
  const { inputProps, problem } = useDraft('The seed', seedField, seed, onChange)
  return (
    <>
      <label className="row seed">
        Seed{' '}
        <input
          inputMode="numeric"
          data-committed={inputProps.value === String(seed)}
          {...inputProps}
        />
      </label>
      {problem && (
        <p className="problem seed-problem" role="alert">
          {problem}
        </p>
      )}
    </>
  )
}
