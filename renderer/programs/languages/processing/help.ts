/** Hints for the errors that beginners meet most often. The first match is used. */
export const HELP: readonly (readonly [RegExp, string])[] = [
  [/^A “;” is missing/, 'Each statement ends with a semicolon. Look at the line above too.'],
  [/“}”/, 'Each { needs its }. Indenting the code shows which one is missing.'],
  [/from (float|double) to int/, 'An int has no decimals. Declare a float, or round with int(…).'],
  [/from double to float/, 'Math’s functions give a double. Use Processing’s own, such as sqrt().'],
  [/to boolean/, 'A condition must be true or false. To compare two values, write == and not =.'],
  [
    /from (char to String|String to char)/,
    'One character is written \'a\', and a text is written "a".',
  ],
  [
    /^The variable .* does not exist/,
    'A variable exists only inside the braces where it is declared. Check its spelling too.',
  ],
  [
    /^The (function|class) .* does not exist/,
    'Check its spelling and its capitals, and that every tab is in the sketch’s folder.',
  ],
  [/does not fit\. It takes/, 'Count the arguments, and check their types.'],
  [/may not have a value yet/, 'Give it a first value where it is declared.'],
  [
    /before setup|inside setup/,
    'Declare the variable at the top, and give it its value inside setup().',
  ],
  [/^NullPointerException: an item/, 'A new array holds no objects yet. Make each item with new.'],
  [/^NullPointerException/, 'Make the object with new, or load it, before this line runs.'],
  [/IndexOutOfBounds/, 'Items are numbered from 0 to one less than the length.'],
  [/by zero/, 'The whole number after / or % is 0.'],
  [/^ConcurrentModification/, 'To remove items, go through the list backwards with an index.'],
]
