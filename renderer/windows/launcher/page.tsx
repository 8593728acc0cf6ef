import type { ReactNode } from 'react'
import programsCard from '../../../assets/cards/programs.svg'
import studyCard from '../../../assets/cards/study.svg'
import trialsCard from '../../../assets/cards/trials.svg'
import icon from '../../../assets/icons/icon.svg'
import { call, webPage } from '../../host/requests'
import { simulations } from '../../simulations'
import { viewOf } from '../../simulations/views'
import { attempt } from '../../ui/toasts'
import './launcher.css'

const TOOLS = [
  {
    title: 'Your Programs',
    summary: 'Rewind and check your code.',
    picture: programsCard,
    request: 'programs:open',
    needsDesktop: true,
  },
  {
    title: 'Midpoint Study',
    summary: 'A line bisection study for a class.',
    picture: studyCard,
    request: 'study:open',
    needsDesktop: true,
  },
  {
    title: 'Trials',
    summary: 'Exact odds beside a million runs.',
    picture: trialsCard,
    request: 'trials:open',
    needsDesktop: false,
  },
] as const

function isMissing({ needsDesktop }: { needsDesktop: boolean }): boolean {
  return needsDesktop && webPage() !== undefined
}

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
      <div className="cards" data-single-click>
        {simulations.map(({ id, title, summary }) => (
          <button
            key={id}
            className="simulation"
            onClick={() => attempt(() => call('simulation:open', id))}
          >
            <img src={viewOf(id).card} alt="" />
            <Caption title={title} summary={summary} />
          </button>
        ))}
        <div className="tools">
          {TOOLS.map((tool) => (
            <button
              key={tool.title}
              disabled={isMissing(tool)}
              onClick={() => attempt(() => call(tool.request))}
            >
              <img src={tool.picture} alt="" />
              <Caption
                title={tool.title}
                summary={isMissing(tool) ? 'The desktop app makes a page for this.' : tool.summary}
              />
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
