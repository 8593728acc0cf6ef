import * as z from 'zod'
import { handler } from '../../services/handler'
import { ASSIGNMENT_FORMAT } from '../core/assignment'
import { isSubmissionName } from './file-names'

export default function handlers() {
  return {
    areSubmissions: handler(z.array(z.string()), (names) => names.map(isSubmissionName)),
    /** It is given the two ends of a JSON file, since one of them names its format. */
    isAssignment: handler(z.string(), (text) => text.includes(`"${ASSIGNMENT_FORMAT.name}"`)),
  }
}
