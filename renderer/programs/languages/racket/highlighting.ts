import { StreamLanguage } from '@codemirror/language'
import { scheme } from '@codemirror/legacy-modes/mode/scheme'

const FORM =
  /^(define(-struct)?|cond|else|if|and|or|local|let\*?|letrec|lambda|λ|require|big-bang|check-[a-z-]+)$/

/** Scheme's mode knows neither the teaching languages' forms nor `#true` and `#false`. */
export default StreamLanguage.define({
  ...scheme,
  token(stream, state) {
    const style = scheme.token(stream, state)
    if (style === 'atom') stream.match(/^(rue|alse)/)
    const isName = style === 'builtin' || style === 'variable'
    return isName && FORM.test(stream.current()) ? 'keyword' : style
  },
})
