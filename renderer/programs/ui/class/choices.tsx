// What the teacher chooses for a whole class. Each choice searches and checks the class again.
import { FolderOpen } from 'lucide-react'
import type { ReactNode } from 'react'
import { call } from '../../../host/requests'
import { Select } from '../../../ui/controls'
import { attempt } from '../../../ui/toasts'
import { useNotice } from '../../../ui/useCommands'
import { UNKNOWN_ENCODING, ZIP_ENCODINGS } from '../../core/zip-encodings'
import type { ClassData } from './useClass'

interface ChoiceProps {
  table: ClassData
  onChosen: () => Promise<void>
}

export function AssignmentChoice({ table, onChosen }: ChoiceProps): ReactNode {
  const { source, choices } = table.assignment
  useNotice('assignmentDropped', () =>
    attempt(() => call('class:chooseDroppedAssignment').then(onChosen)),
  )
  return (
    <>
      <label className="row">
        Assignment
        <Select
          value={source}
          options={source ? choices : [['', 'Choose…'], ...choices]}
          onChange={(chosen) =>
            attempt(() => call('class:chooseAssignment', chosen).then(onChosen))
          }
        />
      </label>
      <button
        onClick={() =>
          attempt(async () => (await call('class:chooseAssignmentFile')) && onChosen())
        }
      >
        <FolderOpen /> Open an assignment…
      </button>
    </>
  )
}

export function EncodingChoice({ table, onChosen }: ChoiceProps): ReactNode {
  const { zipEncoding = '' } = table
  const options = Object.entries(ZIP_ENCODINGS)
  return (
    <p className="class-notice row wrap">
      {!zipEncoding && UNKNOWN_ENCODING}
      <label className="row">
        The zip was made on Windows in
        <Select
          value={zipEncoding}
          options={zipEncoding ? options : [['', 'which language?'], ...options]}
          onChange={(chosen) => attempt(() => call('class:chooseEncoding', chosen).then(onChosen))}
        />
      </label>
    </p>
  )
}
