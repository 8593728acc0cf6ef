import { availableParallelism } from 'node:os'
import type { ProgramHost } from '../../renderer/programs/services/program-host'
import { readBuiltFile } from '../built-files'
import { openSandboxPage } from './sandbox-page'
import { findSubmissionsAt, locate } from './submissions'

export const programHost: ProgramHost = {
  cores: availableParallelism(),
  openSandboxPage,
  findSubmissionsAt,
  locate,
  readPagePart: (name) => readBuiltFile('program-page', name),
}
