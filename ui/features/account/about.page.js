import "../../shell/shell.js";
import "./about.css";
