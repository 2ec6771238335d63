/** An item's place in a `SortedList`. It is linked to its neighbours, and is a node of the tree that finds it. */
export class Item<T> {
  previous: Item<T> | undefined = undefined;
  next: Item<T> | undefined = undefined;
  left: Item<T> | undefined = undefined;
  right: Item<T> | undefined = undefined;

  constructor(
    readonly time: number,
    readonly rank: number,
    readonly value: T,
    readonly priority: number,
  ) {}

  is_before(time: number, rank: number): boolean {
    return this.time < time || (this.time === time && this.rank < rank);
  }
}

/** Stands in for a random number, so that the tree has the same shape on every run. */
function scramble(count: number): number {
  const mixed = Math.imul(count ^ (count >>> 15), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >> 2;
}

/** Values in order of time, and then of rank. It is a treap, so adding and finding take log n steps in any order. */
export class SortedList<T> {
  first: Item<T> | undefined = undefined;
  private root: Item<T> | undefined = undefined;
  size = 0;

  /** @param rank By default it goes after the others at its time. */
  add(time: number, value: T, rank = this.size): void {
    const item = new Item(time, rank, value, scramble(++this.size));
    this.root = insert(this.root, item);
    if (item.previous) item.previous.next = item;
    else this.first = item;
    if (item.next) item.next.previous = item;
  }

  /** The last item before a time and rank. With no rank, those at that very time count. */
  last_before(time: number, rank = Infinity): Item<T> | undefined {
    let found: Item<T> | undefined;
    for (let item = this.root; item;) {
      if (item.is_before(time, rank)) item = (found = item).right;
      else item = item.left;
    }
    return found;
  }

  /** The item that follows `last_before`. */
  first_from(time: number, rank = Infinity): Item<T> | undefined {
    const before = this.last_before(time, rank);
    return before ? before.next : this.first;
  }

  values(): T[] {
    const values: T[] = [];
    for (let item = this.first; item; item = item.next) values.push(item.value);
    return values;
  }
}

/** Puts an item in a subtree, tells it its neighbours, and returns the subtree's root. */
function insert<T>(root: Item<T> | undefined, item: Item<T>): Item<T> {
  if (!root) return item;
  if (root.is_before(item.time, item.rank)) {
    item.previous = root;
    const child = (root.right = insert(root.right, item));
    if (child.priority <= root.priority) return root;
    root.right = child.left;
    child.left = root;
    return child;
  }
  item.next = root;
  const child = (root.left = insert(root.left, item));
  if (child.priority <= root.priority) return root;
  root.left = child.right;
  child.right = root;
  return child;
}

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
