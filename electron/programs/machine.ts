import { availableParallelism } from 'node:os'
import type { ProgramMachine } from '../../renderer/services/programs/machine'
import { handInsAt } from './hand-ins'
import { Sandbox } from './Sandbox'

export const machine: ProgramMachine = {
  cores: availableParallelism(),
  startPython: () => new Sandbox(),
  handInsAt,
}
