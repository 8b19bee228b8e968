// The solver's old address, until nothing imports it.
import { Solver as Moved } from "./odds/solver.js";

export class Solver extends Moved {
  builder = this;
}
