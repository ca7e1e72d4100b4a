// The door of a locked table.

import "../../shell/shell";
import "./room/room.css";
import "./room/door.css";
import { boot } from "../../server/boot";
import { reloadOnceUnlocked } from "./room/unlocking";

reloadOnceUnlocked(boot.code);
