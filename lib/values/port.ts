import { refuse } from '../errors.js';
import { Access, access_of } from './property.js';
import { channel_key, channels_of, copy_of, is_object, is_observed, is_value, type Bag, type Key } from './shape.js';

export const enum Way {
  /** Write the channels of the object that was found. */
  IN_PLACE,
  /** Put a copy in the field, and write the copy's channels. */
  COPY,
  /** Write a copy's channels, then hand it to the setter, on every write. */
  ASSIGN,
}

const identities = new WeakMap<object, Map<Key, object>>();

/** An object that stands for a property whose value keeps being replaced, so that its channels can be claimed. */
export function identity_of(host: object, key: Key): object {
  let of_host = identities.get(host);
  if (!of_host) identities.set(host, (of_host = new Map()));
  if (!of_host.has(key)) of_host.set(key, {});
  return of_host.get(key)!;
}

/** What a channel that is written in place belongs to. A node's inherited `x` and `y` are those of its flat `position`. */
export function anchor_of(host: Bag, key: Key): object {
  const position = key === 'x' || key === 'y' ? host.position : undefined;
  const mirrors = is_object(position) && !Object.hasOwn(host, key) && position[key] === host[key] && !('z' in position);
  return mirrors ? position : host;
}

/** How the object in a property may be written. */
export function way_of(host: Bag, key: Key, value: Bag, where: string): Way {
  const access = access_of(host, key);
  const is_a_copy = host[key] !== value;
  if (access === Access.READ_ONLY && (is_a_copy || Object.isFrozen(value))) {
    refuse(where, `the property is read-only and so is its value; use tween_value with a setter of your own`);
  }
  if (access === Access.READ_ONLY || !(is_a_copy || is_value(value))) return Way.IN_PLACE;
  return access === Access.FIELD ? Way.COPY : Way.ASSIGN;
}

/** The way to write some channels of one value: `open`, store into `holder`, `close`. */
export class Port {
  private known_anchor: object | undefined;
  /** `ASSIGN` alternates two copies, since a setter may ignore the object that it already has. */
  spare: Bag | undefined = undefined;
  /** The channels that a copy takes over from the property before each write. */
  private others: Key[] = [];
  /**
   * A vector with a dirty flag is made to be written directly, perhaps by another tween, so the property keeps one copy.
   * The spare then holds the last values, and is handed to the setter just before it.
   */
  private stays = false;

  constructor(
    readonly host: Bag,
    readonly key: Key,
    public way: Way,
    /** The object to store channels into. A copy is made only by `attach`; until then this is the value found. */
    public holder: Bag,
    readonly keys: Key[],
  ) {
    this.known_anchor = way === Way.IN_PLACE ? anchor_of(holder, keys[0]) : undefined;
  }

  /** What the channels belong to, as far as claims go. An identity is costly, and `probe` may yet do without. */
  get anchor(): object {
    return (this.known_anchor ??= identity_of(this.host, this.key));
  }

  /** Settles `anchor`, by trying the setter: one that copies into a live, observed vector need not be called again. */
  probe(): void {
    const { host, key, holder } = this;
    if (this.way !== Way.ASSIGN || host[key] !== holder || !is_observed(holder)) return;
    host[key] = copy_of(holder);
    if (host[key] === holder) this.stay();
  }

  /** Writes the object that was found, after all. */
  stay(): void {
    if (this.way === Way.IN_PLACE) return;
    this.way = Way.IN_PLACE;
    this.known_anchor = this.holder;
  }

  /** The object that has the channels' present values. */
  current(): Bag {
    return this.way === Way.IN_PLACE ? this.holder : ((this.host[this.key] ?? this.holder) as Bag);
  }

  attach(): void {
    if (this.way === Way.IN_PLACE) return;
    const found = this.current();
    const { keys, others } = this;
    this.holder = copy_of(found);
    if (this.way === Way.ASSIGN) this.spare = copy_of(found);
    this.stays = this.way === Way.ASSIGN && '_isDirty' in found;
    this.others = [];
    for (const name of channels_of(found)) {
      const key = channel_key(found, name);
      const is_ours = (typeof key === 'number' && keys[key] === key) || keys.includes(key);
      if (!is_ours || others.includes(key)) this.others.push(key);
    }
  }

  /** Leaves a channel to others from now on. */
  protected let_go(key: Key): void {
    this.others.push(key);
  }

  /** Readies `holder` for a write. With a `spare`, it may then be another object than last time. */
  open(): void {
    if (this.way === Way.IN_PLACE) return;
    const found = this.host[this.key] as Bag | null;
    if (found === this.holder) {
      if (!this.spare) return;
      if (this.stays) return void Object.assign(this.spare, found);
      this.holder = this.spare;
      this.spare = found;
    }
    // A tuple may have gained an alpha channel.
    if (Array.isArray(found))
      for (let key = this.holder.length as number; key < found.length; key++) this.others.push(key);
    if (found) for (const key of this.others) copy_channel(found, this.holder, key);
    if (this.way === Way.COPY) this.host[this.key] = this.holder;
  }

  close(): void {
    if (this.stays && this.host[this.key] === this.holder) this.host[this.key] = this.spare;
    if (this.way === Way.ASSIGN) this.host[this.key] = this.holder;
  }
}

/** The usual channels go by name, because a read by a varying key allocates the number that it returns. */
function copy_channel(from: Bag, to: Bag, key: Key): void {
  if (key === 'x') to.x = from.x;
  else if (key === 'y') to.y = from.y;
  else if (key === 'z') to.z = from.z;
  else to[key] = from[key];
}
