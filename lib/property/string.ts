import { expected, refuse, show, type Source } from '../errors.js';
import { with_mix, type Mix } from './mix.js';

/** A number, unless its digits are part of a hex colour. */
const NUMBER = /(?<!#[\da-f]{0,7})(-?\d*\.?\d+(?:e[-+]?\d+)?)/i;

const USUAL_SCALE = 10_000;

/** The text of each fraction that has been needed, such as '.25', by its ten-thousandths. */
let fractions: (string | undefined)[] | undefined;

/** Writes some ten-thousandths. Turning a fractional number into text takes several times as long as a whole one. */
function as_decimal(units: number): string {
  const size = Math.abs(units);
  const rest = size % USUAL_SCALE;
  fractions ??= Array.from({ length: USUAL_SCALE }, () => undefined);
  const fraction = (fractions[rest] ??= String(rest / USUAL_SCALE).slice(1));
  return (units < 0 ? '-' : '') + (size - rest) / USUAL_SCALE + fraction;
}

/** Two strings of one pattern, as the numbers that differ and the text around them. */
class Template {
  private readonly texts = [''];
  /** For each number: its start, its change, and the power of ten that it is rounded by. */
  private readonly figures: number[] = [];

  constructor(
    readonly from: string,
    readonly to: string,
    source: Source,
  ) {
    for (const end of [from, to]) if (typeof end !== 'string') refuse_end(end, source);
    // Text is at the even indices, and numbers at the odd.
    const [starts, ends] = [from.split(NUMBER), to.split(NUMBER)];
    if (starts.length !== ends.length || starts.some((part, index) => index % 2 === 0 && part !== ends[index]))
      refuse(source.where, `${show(from)} and ${show(to)} differ in more than their numbers; give both one pattern`);
    ends.forEach((part, index) => {
      const change = index % 2 ? +part - +starts[index] : 0;
      if (!change) return void (this.texts[this.texts.length - 1] += part);
      // Four decimals, and more for a change of less than 1.
      const decimals = 4 + Math.max(Math.ceil(-Math.log10(Math.abs(change))), 0);
      this.figures.push(+starts[index], change, 10 ** decimals);
      this.texts.push('');
    });
  }

  at(t: number): string {
    const { texts, figures } = this;
    let text = texts[0];
    for (let index = 1, at = 0; index < texts.length; index++, at += 3) {
      const scale = figures[at + 2];
      const units = Math.round((figures[at] + figures[at + 1] * t) * scale);
      text +=
        (scale === USUAL_SCALE && Math.abs(units) < 2 ** 31 ? as_decimal(units | 0) : units / scale) + texts[index];
    }
    return text;
  }
}

const refuse_end = (end: unknown, source: Source): never =>
  expected(source.where, 'each end that lerp_string mixes', 'a string', end);

/** Mixes one channel that holds a string. It takes the two ends apart once, and again only if one of them changes. */
function templated(target: unknown, source: Source): Mix<string> {
  if (typeof target !== 'string') refuse_end(target, source);
  let template: Template | undefined;
  return {
    at: (_from, _to, weight) => template!.at(weight),
    // Ends that do not match fail the tween as it starts, before it has written anything.
    set_ends(from, to) {
      if (template?.from !== from || template.to !== to) template = new Template(from, to, source);
    },
    distance: () => NaN,
    takes_any_value: true,
    is_absolute: true,
  };
}

/**
 * Mixes the numbers in two strings that are otherwise the same.
 * @example tween(card.style, 'transform', 'translate(0px, 8px)', 0.3, { lerp: lerp_string })
 */
export const lerp_string = /* @__PURE__ */ with_mix((from: string, to: string, t: number): string => {
  const template = new Template(from, to, { where: 'lerp_string' });
  return t === 0 ? from : t === 1 ? to : template.at(t);
}, templated);
