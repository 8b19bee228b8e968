import { start as startPlay } from "../play/main.js";
import { startList } from "./lists.js";
import { startPage } from "./page.js";
import { startPreviews } from "./previews.js";
import { startScreen } from "./screen.js";
import { startSearch } from "./search.js";

startPage();
startSearch();
startPreviews();
startList();
startScreen();
startPlay();
