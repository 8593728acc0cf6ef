import * as z from 'zod'
import { handler } from '../../services/handler'
import { ASSIGNMENT_FORMAT } from '../core/assignment'
import { isSubmissionFile } from './file-names'

export default function handlers() {
  return {
    areSubmissions: handler(z.array(z.object({ name: z.string(), text: z.string() })), (files) =>
      files.map(({ name, text }) => isSubmissionFile(name, text)),
    ),
    /** It is given the two ends of a JSON file, since one of them names its format. */
    isAssignment: handler(z.string(), (text) => text.includes(`"${ASSIGNMENT_FORMAT.name}"`)),
  }
}
