export class TimeLimitError extends Error {
  constructor(seconds) {
    super(`it passed the limit of ${seconds} s`);
  }
}

/** Settles as `promise` does, or rejects when the time is up. */
export function within(seconds, promise) {
  let timer;
  const limit = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new TimeLimitError(seconds)), seconds * 1000);
  });
  return Promise.race([promise, limit]).finally(() => clearTimeout(timer));
}
