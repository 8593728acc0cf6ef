// The study's service in its web page: the desktop's sessions, without the experimenter's part.
import * as z from 'zod'
import { handler } from '../../services/handler'
import type { Host } from '../../services/host'
import { jsonStore } from '../../services/json-store'
import { calibrationSchema } from '../core/calibration'
import sessionHandlers from './sessions'
import { storesOf } from './single-store'

export default function handlers(host: Host) {
  const settings = jsonStore(host, {
    name: 'calibration.json',
    schema: z.object({ calibration: calibrationSchema.nullable() }),
    initial: { calibration: null },
  })
  return {
    ...sessionHandlers(host, storesOf(host).store, settings),
    getScreen: handler(z.void(), (_nothing, window) => window.screenName() ?? null),
    keepCalibration: handler(
      calibrationSchema.nullable(),
      (calibration) => void settings.update(() => ({ calibration })),
    ),
  }
}
