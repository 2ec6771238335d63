import { FiberRoom } from '../jit/room.js';

/** A node of the task tree: a scheduler's scope, or a fiber. Its children are kept in the order started. */
export class TreeNode<Child extends TreeNode<Child>> extends FiberRoom {
  private first: Child | undefined = undefined;
  /** The first child's `previous` is the last child, which saves every node a field. */
  private previous: Child | undefined = undefined;
  private next: Child | undefined = undefined;

  get first_child(): Child | undefined {
    return this.first;
  }

  get last_child(): Child | undefined {
    return this.first?.previous;
  }

  get next_sibling(): Child | undefined {
    return this.next;
  }

  get previous_sibling(): Child | undefined {
    return this.previous?.next && this.previous;
  }

  /** A copy, since whatever is done to them may change the tree. */
  children(): Child[] {
    const children: Child[] = [];
    for (let child = this.first; child; child = child.next) children.push(child);
    return children;
  }

  /** Adds all that lies below it to a list, each before its own children. */
  descendants(list: Child[]): Child[] {
    for (let child = this.first; child; child = child.next) {
      list.push(child);
      child.descendants(list);
    }
    return list;
  }

  append(child: Child): void {
    const first = (this.first ??= child);
    const last = first.previous;
    if (last !== undefined) (child.previous = last).next = child;
    first.previous = child;
  }

  remove(child: Child): void {
    const { previous, next } = child;
    if (child === this.first) this.first = next;
    else previous!.next = next;
    const heir = next ?? this.first;
    if (heir !== undefined) heir.previous = previous;
    child.previous = child.next = undefined;
  }
}
