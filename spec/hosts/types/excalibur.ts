import { Tween, tween } from 'cotween';
import { Actor, Color, vec } from 'excalibur';

const hero = new Actor();

tween(hero, 'pos', vec(1, 2), 1);
tween(hero, 'color', Color.Red, 1);
tween(hero, 'graphics.opacity', 0, 1);
Tween.colour(hero, Color.Red, 1);

// @ts-expect-error it is called pos here
tween(hero, 'position', vec(1, 2), 1);
