// The sheet's button. A browser's print dialog also saves a PDF, which can be sent.

import { find } from "../page/dom.js";

find("#print").onclick = () => print();
