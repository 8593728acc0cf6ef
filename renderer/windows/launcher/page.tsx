import type { ReactNode } from 'react'
import icon from '../../../assets/icons/icon.svg'
import { call } from '../../host/requests'
import { openSimulation } from '../../bridge/scene-channels'
import { simulations } from '../../simulations'
import { attempt } from '../../ui/toasts'
import './launcher.css'
import type { LauncherTool } from './tool'

const cards = import.meta.glob<string>('../../simulations/*/view/card.svg', {
  eager: true,
  import: 'default',
})
const tools = import.meta.glob<LauncherTool>('../*/launcher-tool.ts', {
  eager: true,
  import: 'default',
})

export default function Launcher(): ReactNode {
  return (
    <main className="launcher">
      <header className="row">
        <img src={icon} alt="" />
        <div>
          <h1>Tickworld</h1>
          <p>Little worlds that move one tick at a time. Pick one to play.</p>
        </div>
      </header>
      <div className="cards">
        {simulations.map(({ id, title, summary }) => (
          <button
            key={id}
            className="simulation"
            onClick={() => attempt(() => call(openSimulation, id))}
          >
            <img src={cards[`../../simulations/${id}/view/card.svg`]} alt="" />
            <Caption title={title} summary={summary} />
          </button>
        ))}
        <div className="tools">
          {Object.values(tools).map((tool) => (
            <button key={tool.title} onClick={() => attempt(() => tool.open())}>
              <img src={tool.picture} alt="" />
              <Caption title={tool.title} summary={tool.summary} />
            </button>
          ))}
        </div>
      </div>
    </main>
  )
}

function Caption({ title, summary }: { title: string; summary: string }): ReactNode {
  return (
    <span className="caption">
      <strong>{title}</strong>
      <span className="hint">{summary}</span>
    </span>
  )
}
