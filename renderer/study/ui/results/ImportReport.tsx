import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { counted } from '../../../domain/words'
import type { ReplyOf } from '../../../services'
import { idsInWords } from '../../core/warnings'

export type ImportResult = NonNullable<ReplyOf<'study:importData'>>

interface ImportReportProps {
  result: ImportResult
  onDismiss: () => void
}

/** It stays, and leaves out no problem, since the teacher goes through it with the class list. */
export function ImportReport({ result, onDismiss }: ImportReportProps): ReactNode {
  const { added, known, newcomers, problems } = result
  return (
    <section
      className="card row import-report"
      aria-label="Import"
      data-single-click
      data-despite-typing
    >
      <div className="scroll" role="alert" tabIndex={0}>
        <p>
          Added {counted(added, 'trial')}.{known > 0 && ` Already here: ${known}.`}
          {newcomers.length > 0 && ` New: ${idsInWords(newcomers)}.`}
        </p>
        {problems.map((text, index) => (
          <p key={index} className="notice">
            {text}
          </p>
        ))}
      </div>
      <button className="quiet" aria-label="Dismiss the import’s report" onClick={onDismiss}>
        <X />
      </button>
    </section>
  )
}
