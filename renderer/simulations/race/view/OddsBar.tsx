import { ChartColumn } from 'lucide-react'
import type { ReactNode } from 'react'
import type { AddonProps } from '../../../stage/addon'
import type { RaceWorld } from '../model'
import type { RaceParams } from '../params'
import { usePlayback } from '../../../stage/usePlayback'
import { attempt } from '../../../ui/toasts'
import { chancesNow } from '../../../domain/batch/exact'
import './odds-bar.css'
import { openTrialsOf } from '../../../stage/open-trials'
import { outcomeColour, outcomeName, percent } from '../../../windows/trials/wording'

/** Each horse's exact chance, from where the horses stand now. */
export default function OddsBar({ playback }: AddonProps): ReactNode {
  const world = usePlayback(playback, () => playback.run.world) as RaceWorld
  const chances = chancesNow(world, playback.run.params as RaceParams)
  return (
    <section className="odds-bar" aria-label="Exact chances from here">
      <div className="shares" aria-hidden>
        {chances.map(({ value, chance }) => (
          <span key={value} style={{ width: `${chance * 100}%`, background: outcomeColour(value) }}>
            {chance > 0.05 && <b>{value}</b>}
          </span>
        ))}
      </div>
      <button onClick={() => attempt(() => openTrialsOf(playback))}>
        <ChartColumn /> Trials
      </button>
      <ul data-crowded={chances.length > 5}>
        {chances.map(({ value, chance }) => (
          <li key={value} style={{ borderColor: outcomeColour(value) }}>
            <span>{outcomeName(value)}:</span> <strong>{percent(chance, 1)}</strong>
          </li>
        ))}
      </ul>
    </section>
  )
}
