import { Camera, Clapperboard, ClipboardCheck, Dices, Send } from 'lucide-react'
import type { ReactNode } from 'react'
import { webPage } from '../../host/requests'
import { usePlayback } from '../../stage/usePlayback'
import { SeedBox } from '../../workbench/SeedBox'
import { attempt } from '../../ui/toasts'
import type { ProgramProps } from './props'

interface RunTabProps extends ProgramProps {
  commands: Record<
    'new-seed' | 'make-assignment' | 'save-run' | 'export-png' | 'export-gif',
    () => unknown
  >
}

export function RunTab({ playback, commands }: RunTabProps): ReactNode {
  const seed = usePlayback(playback, () => playback.script.seed)
  return (
    <div className="share" data-single-click>
      <div className="row wrap">
        <SeedBox seed={seed} onChange={(typed) => playback.replay(typed)} />
        <button title="Start again on a new seed" onClick={commands['new-seed']}>
          <Dices /> New seed
        </button>
        <p className="hint">The same seed and inputs always give the same run.</p>
      </div>
      <div className="row">
        <button onClick={() => attempt(commands['save-run'])}>
          <Send /> Save run…
        </button>
        <p className="hint">One file to send. It opens at this moment, with your code.</p>
      </div>
      {!webPage() && (
        <div className="row">
          <button onClick={() => attempt(commands['make-assignment'])}>
            <ClipboardCheck /> Make an assignment…
          </button>
          <p className="hint">For teachers: play your solution first.</p>
        </div>
      )}
      <div className="row">
        <button onClick={() => attempt(commands['export-png'])}>
          <Camera /> Scene as PNG
        </button>
        <p className="hint">The scene as it stands now.</p>
      </div>
      <div className="row">
        <button onClick={commands['export-gif']}>
          <Clapperboard /> Run as GIF
        </button>
        <p className="hint">Animated. Of a long run, up to two minutes before this frame.</p>
      </div>
    </div>
  )
}
