import { serveFrames } from '../../../sandbox/serve'
import { runRacket } from '../frames/RacketRun'

serveFrames(runRacket)
