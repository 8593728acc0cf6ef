import { useMemo, type ReactNode } from 'react'
import { seededRandom } from '../../../domain/engine/random'
import { listColumns } from '../../core/list-table'
import { trialsOf } from '../../core/plan'
import type { Study } from '../../core/study'
import { SCENE } from '../../../simulations/midpoint/task'

const MAX_SHOWN = 200

/** The trials as a picture and as a table. Generated ones are an example, unless the seed is set. */
export function Preview({ study }: { study: Study }): ReactNode {
  const all = useMemo(() => trialsOf(study, seededRandom(study.seed ?? 1)), [study])
  const trials = all.slice(0, MAX_SHOWN)
  const columns = listColumns(all)
  return (
    <div className="preview">
      <svg
        viewBox={`0 0 ${SCENE.width} ${SCENE.height}`}
        role="img"
        aria-label="Each trial’s two dots, joined by a line"
      >
        {trials.map(({ x1, y1, x2, y2 }, index) => (
          <g key={index}>
            <line {...{ x1, y1, x2, y2 }} strokeWidth={3} opacity={0.4} />
            <circle cx={x1} cy={y1} r={8} />
            <circle cx={x2} cy={y2} r={8} />
          </g>
        ))}
      </svg>
      <div className="scroll" role="group" aria-label="Preview" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map(([name]) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {trials.map((trial, index) => (
              <tr key={index}>
                {columns.map(([name, , cell]) => (
                  <td key={name}>{cell(trial)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {all.length > MAX_SHOWN && <p className="hint">And {all.length - MAX_SHOWN} more.</p>}
      </div>
    </div>
  )
}
