import * as z from 'zod'
import { seedField } from '../domain/engine/fields'
import type { Params } from '../domain/engine/params'
import { channel, type Notice } from './channel'

const MOST_BYTES = 50_000_000

const simulation = z.string().max(100)
/** The simulation's own declaration checks the values. */
const settings = z.record(z.string(), z.unknown())
/** A suggestion for the save dialog, without the extension. */
const name = z.string().max(100)

/** Shows the Trials window, on these parameters if there are any. */
export const openTrials = channel()(
  'trials:open',
  z.object({ simulation, params: settings }).optional(),
)
export const trialsSubject: Notice<{ simulation: string; params: Params }> = {
  name: 'trials:subject',
}

export const openTrial = channel()(
  'trials:replay',
  z.object({ simulation, settings, seed: seedField.schema }),
)

/** Answers with the file's name, or with nothing if the user cancels. */
export const saveFindings = channel<string | undefined>()(
  'trials:save',
  z.object({
    name,
    kind: z.enum(['csv', 'png', 'svg']),
    bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= MOST_BYTES),
  }),
)

// Rows are too many for one message. The file appears only if they end with `keep`.
export const beginRows = channel<string | undefined>()('trials:begin-rows', name)
export const writeRows = channel()('trials:write-rows', z.string().max(MOST_BYTES))
export const endRows = channel()('trials:end-rows', z.object({ keep: z.boolean() }))
