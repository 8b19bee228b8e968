import { start as startPlay } from "../play/main.js";
import { startList } from "./lists/list.js";
import { startPage } from "./page.js";
import { startPreviews } from "./previews.js";
import { startScreen } from "./screen.js";
import { startSearch } from "./search/dialog.js";

startPage();
startSearch();
startPreviews();
startList();
startScreen();
startPlay();
