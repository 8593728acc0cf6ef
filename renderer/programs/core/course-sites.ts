// How course sites name a student's file, or folder, in a class's download.
import * as z from 'zod'

/** Who a submission belongs to, as its course site knows them. */
export interface SiteAccount {
  readonly site: 'canvas' | 'moodle' | 'blackboard' | 'brightspace' | 'gradescope'
  /** The student's id on that site. Moodle's default group has none. */
  readonly id: string
  /** The site's name for the file or folder. It matches returned feedback by this. */
  readonly download: string
  /** Canvas hid the student, and `id` is not the one in its gradebook. */
  readonly isAnonymous?: boolean
  readonly isLate?: boolean
}

export interface DownloadName {
  readonly account: SiteAccount
  readonly student: string
  /** The name that the student gave the file. It is empty for a folder that the site made. */
  readonly own: string
  /** Files that were sent together share it, and a later attempt's is greater. */
  readonly attempt: number
  /** Canvas tells no attempts, but gives a later file a greater number. */
  readonly upload: number
}

const MOODLE = /^(?<student>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<own>.*))?$/
const BLACKBOARD = /^(?<prefix>.+_.+)_attempt_(?<date>\d{4}(?:-\d\d){5})(?:_(?<own>.+)|\.txt)?$/
const BRIGHTSPACE =
  /^(?<id>\d+)-\d+ - (?<student>.+?) - (?<day>(?:\w+\.? \d+|\d+ \w+\.?),? \d{4}) (?<hour>\d\d?)[:_]?(?<minute>\d\d) ?(?<half>[AP]M)?(?: - (?<own>.+))?$/
const CANVAS_FILE = String.raw`_(?:(?<upload>\d+)_(?<own>.+)|(?<entry>(?:text|link)\.html))$`
const CANVAS_ANONYMOUS = new RegExp(`^(?<late>LATE_)?anon_(?<id>[a-z\\d]+)${CANVAS_FILE}`, 'i')
const CANVAS = new RegExp(`^(?<student>.+?)_(?<late>LATE_)?(?<id>\\d+)${CANVAS_FILE}`, 'i')

function fromMoodle(download: string): DownloadName | undefined {
  const { student, id = '', own = '' } = MOODLE.exec(download)?.groups ?? {}
  if (!student) return undefined
  return { account: { site: 'moodle', id, download }, student, own, attempt: 0, upload: 0 }
}

/** The assignment's title and the user name may both hold `_`. The title is what all names share. */
function blackboardTitle(names: readonly string[]): string {
  const [first = '', ...others] = new Set(
    names.flatMap((name) => BLACKBOARD.exec(name)?.groups?.prefix ?? []),
  )
  const titles = [...first.matchAll(/_/g)].map(({ index }) => first.slice(0, index + 1))
  const shared = titles.findLast((title) => others.every((other) => other.startsWith(title)))
  return (others.length === 0 ? titles[0] : shared) ?? ''
}

function fromBlackboard(download: string, title: string): DownloadName | undefined {
  const { prefix, date = '', own = '' } = BLACKBOARD.exec(download)?.groups ?? {}
  if (!prefix) return undefined
  const [id, attempt] = [prefix.slice(title.length), Number(date.replaceAll('-', ''))]
  return { account: { site: 'blackboard', id, download }, student: id, own, attempt, upload: 0 }
}

function fromBrightspace(download: string): DownloadName | undefined {
  const groups = BRIGHTSPACE.exec(download)?.groups
  if (!groups) return undefined
  const { id = '', student = '', day, hour, minute, half = '', own = '' } = groups
  const attempt = Date.parse(`${day} ${hour}:${minute} ${half} UTC`) || 0
  return { account: { site: 'brightspace', id, download }, student, own, attempt, upload: 0 }
}

function fromCanvas(download: string): DownloadName | undefined {
  const groups = (CANVAS_ANONYMOUS.exec(download) ?? CANVAS.exec(download))?.groups
  if (!groups) return undefined
  const { student, id = '', late, upload = 0, own, entry = '' } = groups
  return {
    account: { site: 'canvas', id, download, isAnonymous: !student, isLate: Boolean(late) },
    student: student ?? `Anonymous ${id}`,
    own: own ?? entry,
    attempt: 0,
    upload: Number(upload),
  }
}

/** Of the names in one folder, those that a course site may have made. */
export function parseDownloadNames(names: readonly string[]): Map<string, DownloadName> {
  const title = blackboardTitle(names)
  const parsed = new Map<string, DownloadName>()
  for (const name of names) {
    const found =
      fromMoodle(name) ?? fromBlackboard(name, title) ?? fromBrightspace(name) ?? fromCanvas(name)
    if (found) parsed.set(name, found)
  }
  return parsed
}

/** Canvas adds -1, -2 and so on to a name that is sent again. */
export function withoutResendNumber(name: string): string {
  return name.replace(/-\d+((?:\.\w+)+)$/, '$1')
}

/** Gradescope's export has a folder for each submission, and this file beside them. */
export const GRADESCOPE_METADATA = 'submission_metadata.yml'

const text = z.string().catch('')
const submitter = z.object({ ':name': text, ':sid': text, ':email': text })
const gradescopeMetadata = z.record(z.string(), z.object({ ':submitters': z.array(submitter) }))

/** By folder. A group has one row. Throws if the parsed file is not Gradescope's. */
export function parseGradescopeNames(metadata: unknown): Map<string, DownloadName> {
  const submissions = Object.entries(gradescopeMetadata.parse(metadata))
  return new Map(
    submissions.map(([download, { ':submitters': people }]) => {
      // A submission's own number changes with each attempt, and so identifies nobody.
      const id = people.map((one) => one[':sid'] || one[':email']).join(', ') || download
      const student = people.map((one) => one[':name'] || one[':email']).join(', ') || download
      const account = { site: 'gradescope', id, download } as const
      return [download, { account, student, own: '', attempt: 0, upload: 0 }]
    }),
  )
}
