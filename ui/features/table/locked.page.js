// The door of a locked table.

import "../../shell/shell.js";
import "./room/room.css";
import "./room/door.css";
import { boot } from "../../server/boot.js";
import { reloadOnceUnlocked } from "./room/unlocking.js";

reloadOnceUnlocked(boot.code);
