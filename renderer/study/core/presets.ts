import { DEFAULT_STUDY, type Study } from './study'

/** The assignment's own question: is the guess worse when there is no time to look? */
export const TIME_PRESSURE: Study = {
  ...DEFAULT_STUDY,
  name: 'Time pressure',
  instructions:
    'Two dots will show, and then vanish. Sometimes they stay for three seconds, and sometimes they only flash, so watch the middle of the screen.\n\nWhen they have gone, click the point that was exactly halfway between them. If you are not sure, give your best guess.',
  showMs: [200, 3000],
  separations: [160, 280, 400],
  breakEvery: 24,
  consent:
    'This class exercise is about judging positions by eye. It takes about five minutes.\n\nYour ID, your clicks and their times are stored on this computer, and will be pooled with the class’s. You may stop whenever you like, and may ask afterward to have your data deleted.',
  closing:
    'Half of the dots showed for a fifth of a second, and half for three seconds. The class will now find out how much that mattered.',
}
