import * as z from 'zod'
import { RUN_LIMITS } from '../domain/engine/run-file'
import { channel } from './channel'

/** A run crosses as the text of its file, so one reader checks it. */
const runText = z.string().max(RUN_LIMITS.bytes)

// A save answers with the file's name, or with nothing if the user cancels.
export const saveRun = channel<string | undefined>()('run:save', runText)
export const saveTrace = channel<string | undefined>()('run:trace', runText)
export const savePicture = channel<string | undefined>()(
  'run:picture',
  z.object({ kind: z.enum(['png', 'gif']), bytes: z.instanceof(Uint8Array) }),
)

export const chooseRun = channel()('run:choose', z.void())
export const openDroppedRun = channel()(
  'run:dropped',
  z.object({
    name: z.string(),
    bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= RUN_LIMITS.bytes),
  }),
)

/** Brings the file named by `--record` up to date. */
export const recordRun = channel()('run:record', runText)
