import { StreamLanguage } from '@codemirror/language'
import { scheme } from '@codemirror/legacy-modes/mode/scheme'

export default StreamLanguage.define(scheme)
