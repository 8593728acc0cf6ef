import { ClipboardCheck, FileArchive, FileCode, FolderOpen, Snowflake } from 'lucide-react'
import type { ReactNode } from 'react'
import card from '../../../assets/cards/programs.svg'
import { alternatives } from '../../domain/words'
import { call } from '../../host/requests'
import { attempt } from '../../ui/toasts'
import { ASSIGNMENTS } from '../assignments'
import { EXTENSIONS, LANGUAGE_NAMES } from '../languages'
import './start.css'

export default function ProgramsPage(): ReactNode {
  const chooseFiles = (): void => attempt(() => call('programs:chooseFiles'))
  return (
    <main className="programs-start stack" data-single-click>
      <header className="row">
        <img src={card} alt="" />
        <div>
          <h1>Your Programs</h1>
          <p>Drop a {EXTENSIONS} file, a folder or a zip here, or on any other window.</p>
        </div>
      </header>
      <div className="ways">
        <section className="card stack">
          <h2>Run yours</h2>
          <p>
            Run a {LANGUAGE_NAMES} program, rewind it, watch its variables and check it. Edit it
            here or in your own editor: each save plays it again.
          </p>
          <button className="primary" onClick={chooseFiles}>
            <FileCode /> Open a program or an assignment…
          </button>
          <button onClick={() => attempt(() => call('programs:saveExample'))}>
            <Snowflake /> Start from an example…
          </button>
        </section>
        <section className="card stack">
          <h2>Check a class</h2>
          <p>
            Open your course site’s download of the{' '}
            {alternatives(ASSIGNMENTS.map(({ title }) => title))}. Every submission is checked, and
            each failure plays the run that shows it.
          </p>
          <button onClick={() => attempt(() => call('programs:chooseFolder'))}>
            <FolderOpen /> Open a folder…
          </button>
          <button onClick={chooseFiles}>
            <FileArchive /> Open a zip…
          </button>
        </section>
      </div>
      <section className="card row wrap">
        <p className="spacer">Play your solution once, and get checks for your own task.</p>
        <button onClick={() => attempt(() => call('programs:chooseSolution'))}>
          <ClipboardCheck /> Make an assignment…
        </button>
      </section>
      <p className="hint">You do not need to install {LANGUAGE_NAMES}.</p>
    </main>
  )
}
