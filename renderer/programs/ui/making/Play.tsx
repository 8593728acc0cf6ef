import type { ReactNode } from 'react'
import { numberField } from '../../../domain/engine/fields'
import { counted, rounded } from '../../../domain/words'
import { Select } from '../../../ui/controls'
import { playOf } from '../../assignments/custom/draft'
import type { ClickAim } from '../../assignments/custom/recording'
import { capitalised } from '../../assignments/custom/sentences'
import { MAX_SCENARIO_SECONDS, type Scenario, type ScenarioInput } from '../../core/scenario'
import { describeInput } from '../../core/scenario-inputs'
import { AddCheck, Checks } from './Checks'
import { NumberBox } from './NumberBox'
import type { DraftProps, UnmetChecks } from './useAssignment'

const SECONDS = numberField({
  label: 'Seconds',
  help: 'How long each program is watched.',
  origin: 'ours',
  initial: 10,
  min: 1,
  max: MAX_SCENARIO_SECONDS,
})
const NO_AIM = {
  x: undefined,
  y: undefined,
  on: undefined,
  shape: undefined,
  colour: undefined,
  miss: undefined,
}

interface InputProps {
  input: ScenarioInput
  number: number
  aims: readonly ClickAim[]
  onChange: (input: ScenarioInput) => void
}

function Input({ input, number, aims, onChange }: InputProps): ReactNode {
  const choices = input.type === 'click' ? aims.map((aim) => ({ ...input, ...NO_AIM, ...aim })) : []
  const label = (one: ScenarioInput): string => capitalised(describeInput(one))
  return (
    <li>
      {choices.length > 1 ? (
        <Select
          aria-label={`Input ${number}`}
          options={choices.map(label)}
          value={label(input)}
          onChange={(chosen) => onChange(choices.find((one) => label(one) === chosen) ?? input)}
        />
      ) : (
        label(input)
      )}
      {input.ms !== undefined && <span className="hint"> at {rounded(input.ms / 1000)} s</span>}
    </li>
  )
}

interface PlayProps extends DraftProps {
  scenario: Scenario
  aims: readonly ClickAim[][] | undefined
  unmet: UnmetChecks | undefined
}

/** One scenario, and the checks that use it. */
export function Play({ draft, edit, scenario, aims, unmet }: PlayProps): ReactNode {
  const { name, seconds, inputs } = scenario
  const change = (changes: Partial<Scenario>): void =>
    edit({
      ...draft,
      scenarios: draft.scenarios.map((one) => (one === scenario ? { ...one, ...changes } : one)),
    })
  const proposals = draft.proposals.filter((one) => playOf(draft, one) === name)
  const strict = proposals.filter(({ isStrict }) => isStrict)
  const keptStrict = strict.filter(({ isKept }) => isKept).length
  const moves = inputs.filter(({ type }) => type === 'move').length
  return (
    <section className="card play" aria-label={capitalised(name)}>
      <header className="row wrap">
        <h2 className="spacer">{capitalised(name)}</h2>
        <span className="hint">Each program is watched for</span>
        <NumberBox
          field={SECONDS}
          label={`Seconds of ${name}`}
          unit="s"
          value={seconds}
          onChange={(typed) => change({ seconds: typed })}
        />
      </header>
      <div className="given">
        <h3>It is given</h3>
        {inputs.length === 0 && <p className="hint">No clicks or keys.</p>}
        <ol>
          {inputs.map(
            (input, at) =>
              input.type !== 'move' && (
                <Input
                  key={at}
                  input={input}
                  number={at + 1}
                  aims={aims?.[at] ?? []}
                  onChange={(fresh) => change({ inputs: inputs.with(at, fresh) })}
                />
              ),
          )}
        </ol>
        {moves > 0 && <p className="hint">With {counted(moves, 'move')} of the pointer.</p>}
      </div>
      <div className="stack">
        <h3>Keep what your task asks for</h3>
        <Checks
          {...{ draft, edit, unmet }}
          proposals={proposals.filter(({ isStrict }) => !isStrict)}
        />
        {strict.length > 0 && (
          <details>
            <summary>
              {counted(strict.length, 'stricter check')}
              {keptStrict > 0 && `, ${keptStrict} kept`}
            </summary>
            <Checks {...{ draft, edit, unmet }} proposals={strict} />
          </details>
        )}
        <AddCheck {...{ draft, edit }} scenario={name} />
      </div>
    </section>
  )
}
