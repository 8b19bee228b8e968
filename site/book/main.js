import { start } from "../play/main.js";

start();
