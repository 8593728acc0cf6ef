import picture from '../../../assets/cards/study.svg'
import { call } from '../../host/requests'
import { openStudyWindow } from '../../bridge/study-channels'
import type { LauncherTool } from '../launcher/tool'

export default {
  title: 'Midpoint Study',
  summary: 'Run a class, and export clean data.',
  picture,
  open: () => call(openStudyWindow),
} satisfies LauncherTool
