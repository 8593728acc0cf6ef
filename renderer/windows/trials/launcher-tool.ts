import picture from '../../../assets/cards/trials.svg'
import { call } from '../../host/requests'
import { openTrials } from '../../bridge/trials-channels'
import type { LauncherTool } from '../launcher/tool'

export default {
  title: 'Trials',
  summary: 'Exact odds beside a million runs.',
  picture,
  open: () => call(openTrials, undefined),
} satisfies LauncherTool
