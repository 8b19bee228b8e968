// Every page runs this script. Each part looks for its own elements, and does nothing on a page without them.
import { startPlay } from "../play/main.js";
import { startList } from "./lists/list.js";
import { startOffline } from "./offline.js";
import { startPage } from "./page.js";
import { startPreviews } from "./previews.js";
import { startScreen } from "./screen.js";
import { startSearch } from "./search/dialog.js";

startPage();
startSearch();
startPreviews();
const list = startList();
startScreen();
startPlay(list);
startOffline();
