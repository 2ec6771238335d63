import { FiberRoom } from '../jit/room.js';

/** A node of the task tree: a scheduler's scope, or a fiber. Its children are kept in the order started. */
export class TreeNode<Child extends TreeNode<Child>> extends FiberRoom {
  first_child: Child | undefined = undefined;
  /** The first child's `previous` is the last child, which saves every node a field. */
  private previous: Child | undefined = undefined;
  next_sibling: Child | undefined = undefined;

  get last_child(): Child | undefined {
    return this.first_child?.previous;
  }

  get previous_sibling(): Child | undefined {
    return this.previous?.next_sibling && this.previous;
  }

  /** A copy, since whatever is done to them may change the tree. */
  children(): Child[] {
    const children: Child[] = [];
    for (let child = this.first_child; child; child = child.next_sibling) children.push(child);
    return children;
  }

  /** Adds all that lies below it to a list, each before its own children. */
  descendants(list: Child[]): Child[] {
    for (let child = this.first_child; child; child = child.next_sibling) {
      list.push(child);
      child.descendants(list);
    }
    return list;
  }

  append(child: Child): void {
    const first = (this.first_child ??= child);
    const last = first.previous;
    if (last !== undefined) (child.previous = last).next_sibling = child;
    first.previous = child;
  }

  remove(child: Child): void {
    const { previous, next_sibling: next } = child;
    if (child === this.first_child) this.first_child = next;
    else previous!.next_sibling = next;
    const heir = next ?? this.first_child;
    if (heir !== undefined) heir.previous = previous;
    child.previous = child.next_sibling = undefined;
  }
}
