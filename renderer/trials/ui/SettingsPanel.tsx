import { Undo2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { capInWords } from '../core/batch'
import type { Params, ParamSet } from '../../domain/engine/params'
import type { Simulation } from '../../domain/engine/simulation'
import { findSimulation, simulations } from '../../simulations'
import { Select } from '../../ui/controls'
import { FieldControl } from '../../ui/FieldControl'
import { useSettingsUndo } from './useSettingsUndo'

interface SettingsPanelProps {
  simulation: Simulation
  settings: Params
  onSimulation: (simulation: Simulation) => void
  /** Throws, to refuse the values. */
  onChange: (values: Params) => void
}

export function SettingsPanel({
  simulation,
  settings,
  onSimulation,
  onChange,
}: SettingsPanelProps): ReactNode {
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
      <Select
        aria-label="Simulation"
        options={simulations.map(({ id, title }) => [id, title])}
        value={simulation.id}
        onChange={(id) => onSimulation(findSimulation(id))}
      />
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
