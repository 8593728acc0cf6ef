import { availableParallelism } from 'node:os'
import type { ProgramMachine } from '../../renderer/programs/services/program-host'
import { handInsAt } from './submissions'
import { Sandbox } from './sandbox-page'

export const machine: ProgramMachine = {
  cores: availableParallelism(),
  startPython: () => new Sandbox(),
  handInsAt,
}
