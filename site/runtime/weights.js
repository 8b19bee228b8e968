// The old address of the weights, until nothing imports it.
import { Weights as Moved } from "./odds/weights.js";

export class Weights extends Moved {}
