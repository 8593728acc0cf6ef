import * as z from 'zod'
import { handler } from '../../services/handler'
import { isSubmissionName } from './file-names'

export default function handlers() {
  return { areSubmissions: handler(z.array(z.string()), (names) => names.map(isSubmissionName)) }
}
