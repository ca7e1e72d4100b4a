// The door of a locked table.

import "../../shell/shell.js";
import "./table.css";
import "./table-door.css";
import { boot } from "../../server/boot.js";
import { reloadOnceUnlocked } from "./unlocking.js";

reloadOnceUnlocked(boot.code);
