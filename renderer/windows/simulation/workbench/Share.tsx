import {
  Camera,
  Clapperboard,
  ClipboardList,
  Code,
  FolderOpen,
  Globe,
  Link,
  Save,
  Sheet,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { call, webPage } from '../../../host/requests'
import type { AddonProps } from '../../../stage/addon'
import { attempt } from '../../../ui/toasts'
import { SHARING } from './sharing'

const WAYS = [
  {
    Icon: Save,
    label: 'Save run',
    hint: 'A small file that replays this run exactly.',
    act: SHARING['save-run'],
  },
  {
    Icon: ClipboardList,
    label: 'Save set-up',
    hint: 'Only the seed and the parameters, to give to students.',
    act: SHARING['save-setup'],
  },
  {
    Icon: Globe,
    label: 'Save as web page',
    hint: 'One file for any browser, with your pictures and what has been played.',
    act: SHARING['save-page'],
  },
  {
    Icon: FolderOpen,
    label: 'Open run',
    hint: 'Or drop a .tickworld file on any window.',
    act: () => call('runs:choose'),
  },
  {
    Icon: Sheet,
    label: 'Ticks as CSV',
    hint: 'A row for each tick, to compare with a program.',
    act: SHARING['export-trace'],
  },
  {
    Icon: Camera,
    label: 'Scene as PNG',
    hint: 'The scene as it looks now.',
    act: SHARING['export-png'],
  },
  {
    Icon: Clapperboard,
    label: 'Run as GIF',
    hint: 'An animation of up to two minutes of the run.',
    act: SHARING['export-gif'],
  },
]

const LINKS = [
  {
    Icon: Link,
    label: 'Copy link',
    hint: 'Opens this page at this tick.',
    act: SHARING['copy-link'],
  },
  {
    Icon: Code,
    label: 'Copy embed',
    hint: 'The same, as HTML for a course site.',
    act: SHARING['copy-embed'],
  },
]

export function Share({ playback }: AddonProps): ReactNode {
  return (
    <div className="share" data-single-click>
      {[...(webPage()?.isHosted ? LINKS : []), ...WAYS].map(({ Icon, label, hint, act }) => (
        <div key={label} className="row">
          <button onClick={() => attempt(() => act(playback))}>
            <Icon /> {label}
          </button>
          <p className="hint">{hint}</p>
        </div>
      ))}
    </div>
  )
}
