import { serveFrames } from '../../../sandbox/serve'
import { runSketch } from '../run'
import type { SketchProbe } from '../run/probe'

const PROBES = import.meta.glob<SketchProbe>('../../../assignments/*/processing/*.ts', {
  import: 'default',
  eager: true,
})

serveFrames((start) => {
  const [, probe] =
    Object.entries(PROBES).find(([path]) => path.endsWith(`/${start.probe?.name}.ts`)) ?? []
  return runSketch(start, probe)
})
