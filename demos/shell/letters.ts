const segmenter = new Intl.Segmenter();

/** The letters that a reader sees. An emoji or an accented letter is one, however many code units it takes. */
export const letters_of = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);
