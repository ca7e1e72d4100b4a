import "../../shell/shell";
import "./about.css";
