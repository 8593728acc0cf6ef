import { Undo2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { capInWords } from '../../domain/batch/batch'
import type { Params, ParamSet } from '../../domain/engine/params'
import type { Simulation } from '../../domain/engine/simulation'
import { findSimulation, simulations } from '../../simulations'
import { FieldControl } from '../../ui/FieldControl'
import { useSettingsUndo } from './useSettingsUndo'

interface SettingsProps {
  simulation: Simulation
  settings: Params
  onSimulation: (simulation: Simulation) => void
  /** Throws, to refuse the values. */
  onChange: (values: Params) => void
}

export function Settings({
  simulation,
  settings,
  onSimulation,
  onChange,
}: SettingsProps): ReactNode {
  const { bot } = simulation
  const change = useSettingsUndo(simulation, settings, onChange)
  // Going back to the defaults also clears any refused text.
  const [resets, setResets] = useState(0)

  const controls = ({ fields }: ParamSet<Params>): ReactNode =>
    Object.entries(fields).map(([name, field]) => (
      <FieldControl
        key={`${simulation.id} ${name} ${resets}`}
        name={name}
        field={field}
        value={settings[name] ?? null}
        onChange={(value, continues) => change({ ...settings, [name]: value }, continues)}
      />
    ))

  function reset(): void {
    change({})
    setResets(resets + 1)
  }

  return (
    <section className="settings stack" aria-label="Settings">
      <div className="row">
        <h1>Trials</h1>
        <button data-despite-typing onClick={reset}>
          <Undo2 /> Defaults
        </button>
      </div>
      <select
        aria-label="Simulation"
        value={simulation.id}
        onChange={(event) => onSimulation(findSimulation(event.target.value))}
      >
        {simulations.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      {bot && (
        <div className="card stack">
          <div className="row">
            <h2>Scripted player</h2>
            <span className="badge">simulated</span>
          </div>
          <p className="hint">{bot.summary}</p>
          {controls(bot.botParams)}
        </div>
      )}
      {controls(simulation.params)}
      <p className="hint">A trial with no result after {capInWords()} is stopped.</p>
    </section>
  )
}
