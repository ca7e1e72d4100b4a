// The door of a locked table.

import { boot } from "../../boot.js";
import { reloadOnceUnlocked } from "../table/unlocking.js";

reloadOnceUnlocked(boot.code);
