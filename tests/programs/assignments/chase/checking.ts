import { chase } from '../../../../renderer/programs/assignments/chase'
import probe from '../../../../renderer/programs/assignments/chase/processing/chase-probe'
import { processing } from '../../../../renderer/programs/languages/processing'
import { sourceOf } from '../../languages/processing/sketches'

export function checkChase(sketch) {
  const source = sourceOf(sketch, probe)
  const run = (script) => source.start({ ...script, frames: 0, ms: 0, isCheck: true })
  return chase.check({ language: processing, sources: [], frames: source, run })
}
