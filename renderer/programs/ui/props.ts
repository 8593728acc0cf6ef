import type { ProgramPlayback } from '../core/ProgramPlayback'
import type { ReplyOf } from '../../services'

export interface ProgramProps {
  playback: ProgramPlayback
}

export type ProgramLaunch = ReplyOf<'program:getLaunch'>
