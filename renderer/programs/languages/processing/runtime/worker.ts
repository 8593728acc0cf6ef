import { serveFrames } from '../../../sandbox/serve'
import { runSketch } from '../run'

serveFrames(runSketch)
