/** A hint for each error that beginners often meet. The first pattern that matches is used. */
export const HELP: readonly (readonly [RegExp, string])[] = [
  [
    /^(to-draw|on-draw): expected 1 or 3 parts/,
    'A rate belongs in on-tick, as in [on-tick tock 0.5]. to-draw takes a function, and may also take a width and a height.',
  ],
  [
    /^(big-bang|animate|key=\?|mouse=\?): this function is not defined/,
    'Add (require 2htdp/universe) at the top of the file.',
  ],
  [
    /^(circle|rectangle|square|text|overlay|empty-scene|place-image): this function is not defined/,
    'Add (require 2htdp/image) at the top of the file.',
  ],
  [
    /^(local|let\*?|map|filter|foldr|foldl|build-list|andmap|ormap): this function is not defined/,
    'That needs the Intermediate Student language. Choose it in DrRacket, or begin the file with #lang htdp/isl.',
  ],
  [/this function is not defined/, 'Check the spelling, and which letters are capitals.'],
  [
    /this variable is not defined/,
    'Check the spelling, and which letters are capitals. A start expression needs real values, such as (main 0), in place of the names of parameters.',
  ],
  [/is used here before its definition/, 'Move that definition above the line that uses it.'],
  [/found a template/, 'This function still has ... in it. Replace the dots with an expression.'],
  [
    /all question results were false/,
    'No question in this cond was true. Add the case that is missing, or an else clause.',
  ],
  [
    /expects a non negative real number/,
    'An image cannot have a negative size. Stop the world before that happens, or use (max 0 size).',
  ],
  [/is expected to return an image/, 'The function in to-draw must turn a world into an image.'],
  [
    /expected a function after the open parenthesis/,
    'An open parenthesis calls a function. Look for an extra pair of parentheses, or for an operator that is not first.',
  ],
  [
    /no open parenthesis before this function/,
    'To call a function, put an open parenthesis before its name.',
  ],
  [
    /^read-syntax: (expected .* to close|unexpected)/,
    'The parentheses do not match. Count them in the definition that starts at or above this line.',
  ],
  [/cannot be re-defined/, 'Give it another name.'],
]
