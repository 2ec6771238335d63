/** For a class to set its own `readonly` fields. A getter in front of a private field would cost bytes and time. */
export type Writable<T> = { -readonly [K in keyof T]: T[K] };
