// A page of text, with no script of its own.

import "./shell";
