import "../../../shell/shell";
import "../event.css";
