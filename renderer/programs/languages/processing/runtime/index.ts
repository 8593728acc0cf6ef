import type { Runtime } from '../../../sandbox/runtime'

export default {
  prepare: () => Promise.resolve(null),
  createWorker: () => new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }),
} satisfies Runtime
