import * as z from 'zod'
import { calibrationSchema, type Calibration } from '../domain/study/calibration'
import type { Report } from '../domain/study/report'
import { participantSchema, type Progress } from '../domain/study/session'
import { studySchema, type ListedTrial, type Study } from '../domain/study/study'
import { observationSchema, sessionIdSchema, type StoredTrial } from '../domain/study/trial'
import { channel, type Notice } from './channel'

/** A session, as far as a page needs to know it. */
export interface SessionState {
  readonly session: string
  readonly participant: string
  readonly time: string
  readonly study: Study
  readonly progress: Progress
}

export type Unfinished = Omit<SessionState, 'study'> & { readonly study: string }

export interface Results {
  readonly studies: readonly string[]
  readonly study: string
  readonly report: Report
  readonly problems: readonly string[]
}

export interface Imported {
  readonly added: number
  readonly known: number
  readonly study?: string
  readonly problems: readonly string[]
}

const exportKind = z.enum([
  'standard',
  'excel-comma',
  'excel-semicolon',
  'summary',
  'psych-ds',
  'data',
])
export type ExportKind = z.infer<typeof exportKind>

const name = z.string().max(200)

export const windowBlurred: Notice<void> = { name: 'study:blur' }

export const storeSingleTrial = channel()(
  'study:single',
  z.object({ observation: observationSchema, seed: z.int() }),
)
export const listSingleTrials = channel<{
  count: number
  latest: readonly StoredTrial[]
  problems: readonly string[]
}>()('study:singles', z.void())

export const openStudyWindow = channel()('study:window', z.void())
export const getSettings = channel<{ study: Study; calibration: Calibration | null }>()(
  'study:settings',
  z.void(),
)
export const getScreen = channel<string>()('study:screen', z.void())
export const keepStudy = channel()('study:keep', studySchema)
export const keepCalibration = channel()('study:calibration', calibrationSchema.nullable())

// Whatever opens a dialog answers with nothing if the user cancels. A save gives the file's name.
export const openStudyFile = channel<Study | undefined>()('study:open', z.void())
export const saveStudyFile = channel<string | undefined>()('study:save', studySchema)
export const importTrialList = channel<ListedTrial[] | undefined>()('study:list', z.void())

export const listUnfinished = channel<Unfinished[]>()('study:unfinished', z.void())
/** Answers with the ID as it was spelled before, if this study has had it. */
export const findParticipant = channel<string | undefined>()(
  'study:participant',
  z.object({ study: name, participant: participantSchema }),
)
export const beginSession = channel<SessionState>()(
  'study:begin',
  z.object({ study: studySchema, participant: participantSchema }),
)
export const resumeSession = channel<SessionState>()('study:resume', sessionIdSchema)
/** Answers once the trial is on the disk. */
export const storeTrial = channel<Progress>()('study:trial', observationSchema)
export const saveSessionElsewhere = channel<string | undefined>()('study:rescue', z.void())
/** Answers whether the session was left. An unsaved trial takes a confirmation. */
export const leaveSession = channel<boolean>()('study:leave', z.void())

export const getResults = channel<Results>()(
  'study:results',
  z.object({ study: name, participant: name.nullable() }),
)
export const importData = channel<Imported | undefined>()('study:import', z.void())
export const exportData = channel<string | undefined>()(
  'study:export',
  z.object({ study: name, kind: exportKind }),
)
export const deleteParticipant = channel()(
  'study:delete',
  z.object({ study: name, participant: name }),
)
