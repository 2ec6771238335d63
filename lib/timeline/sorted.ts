/** Lists that are kept in order of time. */

/** How many of some ascending times are `time` or earlier. */
export function count_until(times: readonly number[], time: number): number {
  let low = 0;
  for (let high = times.length; low < high;) {
    const middle = (low + high) >> 1;
    if (times[middle] <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Values by time, and then in the order added. New ones are sorted in when it is next searched, which is cheap near its end. */
export class Schedule<V> {
  readonly times: number[] = [];
  readonly values: V[] = [];
  private fresh: { time: number; value: V }[] = [];

  add(time: number, value: V): void {
    this.fresh.push({ time, value });
  }

  /** How many are at `time` or earlier. */
  count_until(time: number): number {
    if (this.fresh.length > 0) this.merge();
    return count_until(this.times, time);
  }

  private merge(): void {
    const { times, values, fresh } = this;
    let old = times.length - 1;
    this.fresh = [];
    for (const { time, value } of fresh.sort((one, other) => one.time - other.time)) {
      times.push(time);
      values.push(value);
    }
    for (let next = fresh.length - 1; next >= 0;) {
      const hole = old + next + 1;
      if (old >= 0 && times[old] > fresh[next].time) {
        times[hole] = times[old];
        values[hole] = values[old--];
      } else {
        times[hole] = fresh[next].time;
        values[hole] = fresh[next--].value;
      }
    }
  }
}
