import { useLayoutEffect, useRef, type FormEvent, type ReactNode } from 'react'
import { helpFor } from '../core/language'
import { LIMITS } from '../core/limits'
import type { RunEnd } from '../core/messages'
import type { ProgramPlayback } from '../core/ProgramPlayback'
import { useThrottledPlayback } from '../../stage/useThrottledPlayback'
import { describeLocation } from '../core/verdicts'
import { languageOf } from '../languages'
import { summariseTests } from './OwnTests'
import { PrintedOutput } from './PrintedOutput'
import type { ProgramProps } from './props'
import { stepStatusOf } from './step/step-status'

const WAITS = {
  click: 'It waits for a click in its window.',
  key: 'It waits for a key.',
  line: 'It waits for you to type a line.',
  event: 'It waits for the mouse or a key.',
}

function statusOf({ now, goal, playing, picksShapes }: ProgramPlayback): string {
  if (now.number < 0) return 'Starting…'
  if (goal !== undefined) return `Running up to frame ${goal}…`
  if (now.end) return now.end.kind === 'done' ? 'It has ended.' : 'It has stopped.'
  if (picksShapes && (now.waitingFor === 'click' || now.waitingFor === 'event'))
    return 'It waits for input. Press Next line or Play before you click.'
  return now.waitingFor ? WAITS[now.waitingFor] : playing ? 'Running.' : 'Paused.'
}

function ErrorCard({ end, main }: { end: RunEnd; main: string }): ReactNode {
  return (
    <div className="card program-error" role="alert">
      <strong>{end.message}</strong>
      <p>{helpFor(end, languageOf(main))}</p>
      {end.stack.toReversed().map((call, depth) => (
        <p key={depth} className="hint">
          {depth === 0 ? 'At' : 'called from'} {describeLocation(call, main)}
          {call.name && `, in ${call.name}`}
        </p>
      ))}
    </div>
  )
}

/** What the program has printed up to this frame, the line that it asks for, and how it ended. */
export function Console({ playback, main }: ProgramProps & { main: string }): ReactNode {
  useThrottledPlayback(playback)
  const log = useRef<HTMLDivElement>(null)
  const { output, outputPictures, waitingFor, end, notes, number, tests } = playback.now
  useLayoutEffect(() => {
    const last = log.current?.querySelector('.program-error') ?? log.current?.lastElementChild
    last?.scrollIntoView({ block: end?.kind === 'done' || !end ? 'end' : 'start' })
  }, [output, outputPictures.length, tests, waitingFor, end])

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault()
    const text = event.currentTarget.querySelector('input')?.value ?? ''
    playback.input({ type: 'line', target: 0, x: 0, y: 0, text })
  }

  return (
    <section className="console" aria-label="Output">
      <header className="row">
        <h2>Output</h2>
        <p className="hint" role="status" data-testid="scene-status">
          {stepStatusOf(playback.stepper, main) ?? statusOf(playback)}
        </p>
      </header>
      <div className="log" ref={log} tabIndex={0}>
        {notes.map((note) => (
          <p key={note} className="hint">
            {note}
          </p>
        ))}
        <form onSubmit={onSubmit}>
          <PrintedOutput frame={playback.now} />
          {waitingFor === 'line' && (
            <input
              key={number}
              aria-label="Input for the program"
              maxLength={LIMITS.typed}
              // It must not take the keys from somebody who is typing code.
              autoFocus={!document.activeElement?.closest('.cm-editor')}
            />
          )}
        </form>
        {tests.length > 0 && <p className="hint">{summariseTests(tests)} See the Tests tab.</p>}
        {end && end.kind !== 'done' && <ErrorCard end={end} main={main} />}
      </div>
    </section>
  )
}
