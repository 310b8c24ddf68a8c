// What the task gives a solution, for editors and the type checker.

type FirstPlayer = (cards: number[], S: number, T: number) => void;
type SecondPlayer = (S: number, T: number, target: number) => void;

declare function doSwap(i: number, j: number): void;
/** The flip that shows the target never returns. */
declare function guess(idx: number): number;
