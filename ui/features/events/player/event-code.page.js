import "../../../shell/shell.js";
import "../event.css";
