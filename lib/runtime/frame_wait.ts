import { SLACK } from '../timing/time.js';
import type { Lane } from './lane.js';
import { Operation, State } from './operation.js';

/** A bare `yield`: waits for the frame, and settles with the task time that has passed. */
export class FrameWait extends Operation<number> {
  private since = 0;
  /** The lane's frame and time when it arrived there. */
  private frame = 0;
  private arrived = 0;

  begin(): void {
    this.since = this.fiber.clock.now();
    this.enlist();
  }

  private enlist(): void {
    const { lane } = this.fiber.clock;
    this.frame = lane.frame;
    this.arrived = lane.now;
    lane.pollers.add(this.fiber);
  }

  override poll(): void {
    const { clock } = this.fiber;
    if (this.frame === clock.lane.frame && clock.lane.now - this.arrived < SLACK) return;
    if (!this.is_over() || this.state !== State.RUNNING) return;
    const { fiber } = this;
    const { lane } = fiber.clock;
    this.settle(fiber.clock.now() - this.since);
    // Most scripts that wait for one frame wait for the next, and leaving to join again would double their cost.
    const { operation } = fiber;
    const stays = operation instanceof FrameWait && operation.state === State.RUNNING && fiber.clock.lane === lane;
    if (!stays) lane.pollers.delete(fiber);
  }

  is_over(): boolean {
    return true;
  }

  override stop(): void {
    this.fiber.clock.lane.pollers.delete(this.fiber);
  }

  override retime(lane: Lane): void {
    if (lane === this.fiber.clock.lane) return;
    lane.pollers.delete(this.fiber);
    this.enlist();
  }
}
