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
  private sorted = 0;

  add(time: number, value: V): void {
    this.times.push(time);
    this.values.push(value);
  }

  /** How many are at `time` or earlier. */
  count_until(time: number): number {
    if (this.sorted < this.times.length) this.merge();
    return count_until(this.times, time);
  }

  private merge(): void {
    const { times, values, sorted } = this;
    const [new_times, new_values] = [times.slice(sorted), values.slice(sorted)];
    const order = new_values.map((_, index) => index).sort((one, other) => new_times[one] - new_times[other]);
    for (let old = sorted - 1, next = order.length - 1; next >= 0;) {
      const hole = old + next + 1;
      if (old >= 0 && times[old] > new_times[order[next]]) {
        times[hole] = times[old];
        values[hole] = values[old--];
      } else {
        times[hole] = new_times[order[next]];
        values[hole] = new_values[order[next--]];
      }
    }
    this.sorted = times.length;
  }
}
