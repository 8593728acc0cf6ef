import type { ReactNode } from 'react'
import { attempt, notify } from '../../../ui/toasts'
import type { ConflictChoice } from '../../services/editing/saving'
import { hasConflict, isUnsaved, type EditedFile, type EditedFiles } from './EditedFiles'

interface FileNoticeProps {
  files: EditedFiles
  file: EditedFile
  onSaveCopy: () => void
}

/** What stands in the way of saving a file, and the ways on. */
export function FileNotice({ files, file, onSaveCopy }: FileNoticeProps): ReactNode {
  async function choose(choice: ConflictChoice): Promise<void> {
    const copy = await files.resolve(file.path, choice)
    if (copy) notify('info', `The other version is kept as ${copy}.`)
  }

  return (
    <div data-single-click>
      {hasConflict(file) && (
        <div className="code-notice row wrap" role="alert">
          <p>
            {file.path} was also changed outside Tickworld. Which version should it hold? The other
            is kept in a file beside it.
          </p>
          <button onClick={() => attempt(() => choose('mine'))}>The one here</button>
          <button onClick={() => attempt(() => choose('outside'))}>The one from outside</button>
        </div>
      )}
      {file.problem && isUnsaved(file) && (
        <div className="code-notice row" role="alert">
          <p>{file.problem} Your text is still here.</p>
          <button onClick={onSaveCopy}>Save a copy…</button>
        </div>
      )}
      {file.whyReadOnly && (
        <div className="code-notice read-only row">
          <p className="hint">{file.whyReadOnly}</p>
          {file.canEditCopy && <button onClick={onSaveCopy}>Edit a copy…</button>}
        </div>
      )}
    </div>
  )
}
