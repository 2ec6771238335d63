/** What takes an animation to a target that moves. One is chosen when the start values are read. */
export interface Guide {
  /** Readies the channels for a write at a weight of the animation, and returns the weight to write them at. */
  aim(weight: number): number;
  /**
   * Whether it has yet to catch up with the target. It then looks at that on every frame, even in a skip, and once more as
   * the animation is due to end.
   */
  readonly is_pursuing?: boolean;
  /** Asks the target, and sets off afresh if it has moved. */
  look?(is_arriving: boolean): void;
  /** As `aim`, for one that gives the channels a weight of their own. It changes nothing. */
  weight_for?(weight: number): number;
}
