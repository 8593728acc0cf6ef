import { useEffect } from 'react'
import type { Batch } from '../../domain/batch/batch'
import { useStore } from '../../ui/store'
import type { BatchResults, Runner } from './runner'

/** What the controls now ask for. */
export type Plan = Pick<Batch, 'simulation' | 'points'>

function keyOf({ simulation, points }: Plan): string {
  return JSON.stringify([simulation.id, points])
}

/** The results for this plan. Those for another are stopped and put aside until it comes back. */
export function useResults(runner: Runner, plan: Plan): BatchResults | undefined {
  const results = useStore(runner.results)
  const isStale = results !== undefined && keyOf(results.batch) !== keyOf(plan)
  useEffect(() => {
    if (isStale) runner.cancel()
  }, [runner, isStale])
  return isStale ? undefined : results
}
