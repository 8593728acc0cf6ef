import { pageWith } from '../../services/page/contents'
import type { Study } from '../core/study'
import { writeStudyFile } from '../core/study-file'

/** What a study's web page holds besides the app. */
export interface StudyPageContents {
  /** As a study file. */
  readonly study: string
}

/** The study's blank web page, filled with this study. */
export function studyPageOf(blank: string, study: Study): string {
  const contents: StudyPageContents = { study: writeStudyFile(study) }
  return pageWith(blank, contents)
}
